import { latency, progressOf, whole, type Measure } from '../measure.js';
import { startBehindGateway } from '../ours.js';
import { keepPace } from '../table.js';

const MATCHES = 500;
// Long enough for the host to ping every stream.
const PACE = { everyMs: 2000, moves: 15 };
const LIMIT_MS = 50;
const LIMIT_MB = 250;

/** Many slow matches, each player on a stream of their own. Every move counts, from a cold start. */
export const streams: Measure = async (bench) => {
  const progress = progressOf(bench, 'streams', PACE.moves);
  const host = await startBehindGateway(bench, 2 * MATCHES);
  const samples = await keepPace(await host.openTables(MATCHES), PACE, () => progress.step());
  const { peakMb } = await host.server.usage();
  return [
    latency(`${MATCHES} matches, ${whole(2 * MATCHES)} streams: a move is seen`, samples, LIMIT_MS),
    {
      what: 'Most memory resident meanwhile',
      found: `${whole(peakMb)} MB`,
      target: { text: `under ${LIMIT_MB} MB`, met: peakMb < LIMIT_MB },
    },
  ];
};
