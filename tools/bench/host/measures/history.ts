import { at, range } from '../../../../engine/core/lists.js';
import { HOUR, iso } from '../../../../host/support/time.js';
import { startFamily } from '../family.js';
import { growth, progressOf, whole, type Measure } from '../measure.js';
import { API, startMatch, type OurHost } from '../ours.js';

const [FEW, MANY] = [10_000, 100_000];
const WARM_UP = 20;
const ROUNDS = 100;

/** As a page in Moscow names it. The host's own months are UTC's, which would be the easier question. */
function startOfMonth(): string {
  const today = new Date();
  return iso(Date.UTC(today.getUTCFullYear(), today.getUTCMonth()) - 3 * HOUR);
}

const PAGES = {
  Lobby: ['/matches', '/big-screen', '/awards/new'],
  Summary: ['/summary'],
  'Family board': [`/stats?since=${startOfMonth()}`, '/awards', '/stats/dots/trend'],
  History: ['/records'],
};

/** A match ends, so that no answer can be the last one over again, and then a member opens each page. */
async function visit({ players }: OurHost, round: number): Promise<number[]> {
  const [member, rival] = [at(players, round % players.length), at(players, (round + 1) % players.length)];
  await rival.caller.post(`${API}/matches/${await startMatch([member, rival])}/resign`);
  const took: number[] = [];
  for (const paths of Object.values(PAGES)) {
    const start = performance.now();
    for (const path of paths) await member.caller.drain('GET', API + path);
    took.push(performance.now() - start);
  }
  return took;
}

/** Two families, alike but for how much they have played, are asked by turns. */
export const history: Measure = async (bench) => {
  const progress = progressOf(bench, 'history', WARM_UP + ROUNDS);
  const [small, large] = [await startFamily(bench, FEW), await startFamily(bench, MANY)];
  const [few, many]: [number[][], number[][]] = [[], []];
  for (const round of range(WARM_UP + ROUNDS)) {
    few.push(await visit(small, round));
    many.push(await visit(large, round));
    progress.step();
  }
  return Object.keys(PAGES).map((page, index) => {
    const samplesOf = (visits: number[][]) => visits.slice(WARM_UP).map((took) => at(took, index));
    return growth(`${page}, ${whole(MANY)} matches against ${whole(FEW)}`, samplesOf(few), samplesOf(many));
  });
};
