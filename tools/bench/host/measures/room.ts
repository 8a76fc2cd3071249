import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../../../engine/core/lists.js';
import { MOST_POINTS, MOST_STROKES } from '../../../../engine/turns/sketch/strokes.js';
import type { MatchDetail, MatchSummary, Room } from '../../../../host/wire/index.js';
import { Caller } from '../caller.js';
import { latency, progressOf, type Measure } from '../measure.js';
import { API, listen, startBehindGateway, type Player } from '../ours.js';

const PHONES = 8;
const MOVES = 500;
const PAUSE_MS = 40;
const LIMIT_MS = 50;
const DOMINOES = { game: 'dominoes', options: { players: 4 } };
/** All eight have a seat, and each is sent a view of their own with a picture in it. */
const SKETCH = { game: 'sketch', options: { players: PHONES, rounds: 1, seconds: null } };
const LARGEST_DRAWING = {
  kind: 'draw',
  strokes: range(MOST_STROKES).map(() => [0, 0, '8080'.repeat(MOST_POINTS / MOST_STROKES)]),
};

const read = ({ caller }: Player, id: string) => caller.get<MatchDetail>(`${API}/matches/${id}?legal=1`);

const moveIn = ({ caller }: Player, { id, legalMoves = [], moveCount }: MatchDetail) =>
  caller.post(`${API}/matches/${id}/moves`, { move: legalMoves[0] ?? LARGEST_DRAWING, moveCount });

/** Keeps three Masters thinking, at a table apart: at the room's own, nobody moves while they do. */
async function playMasters(player: Player, isWanted: () => boolean): Promise<void> {
  const seats = [{ id: player.id, name: player.id }, ...range(3).map(() => ({ computer: 'master' }))];
  const { id } = await player.caller.post<MatchSummary>(`${API}/matches`, { ...DOMINOES, seats });
  while (isWanted()) {
    const match = await read(player, id);
    if (match.status !== 'playing') return playMasters(player, isWanted);
    await (match.legalMoves ? moveIn(player, match) : sleep(PAUSE_MS));
  }
}

/** A room plays Sketch and Dominoes by turns. A move counts once the TV and all eight phones have that very move. */
export const room: Measure = async (bench) => {
  const progress = progressOf(bench, 'room', MOVES);
  // The streams that the host is started with go unheard, so these need as many again.
  const host = await startBehindGateway(bench, PHONES + 2, 2 * (PHONES + 2));
  // A page asks only for what its move changed, and not for the whole match again.
  const players = host.players.map((player) => ({
    ...player,
    caller: new Caller(bench, host.server.port, { ...player.headers, Prefer: 'return=minimal' }),
  }));
  const [tv, outsider, phones] = [at(players, 0), at(players, 1), players.slice(2)];
  const path = `${API}/rooms/${(await tv.caller.post<Room>(`${API}/rooms`)).code}`;
  for (const { caller } of phones) await caller.post(`${path}/join`, {});
  const screens = [tv, ...phones].map((player) => ({ player, moves: new EventEmitter() }));
  for (const { player, moves } of screens)
    await listen(player, ({ id, moveCount }) => moves.emit(`${id} ${moveCount}`));

  const samples: number[] = [];
  const isWanted = () => samples.length < MOVES;
  async function playRound(terms: object): Promise<void> {
    const { round } = await tv.caller.post<Room>(`${path}/rounds`, terms);
    const id = round?.matchId ?? '';
    for (let { turn } = await read(tv, id); turn !== null && isWanted(); { turn } = await read(tv, id)) {
      const moverId = round?.people[turn];
      const mover = at(
        phones.filter((phone) => phone.id === moverId),
        0,
      );
      const match = await read(mover, id);
      await sleep(PAUSE_MS);
      const began = performance.now();
      const seen = Promise.all(screens.map(({ moves }) => once(moves, `${id} ${match.moveCount + 1}`))).then(
        () => performance.now() - began,
      );
      samples.push((await Promise.all([seen, moveIn(mover, match)]))[0]);
      progress.step();
    }
  }
  async function playRounds(): Promise<void> {
    for (let count = 0; isWanted(); count++) await playRound(count % 2 ? DOMINOES : SKETCH);
  }
  await Promise.all([playRounds(), playMasters(outsider, isWanted)]);
  return [latency('A move is on eight phones and a TV, while computers think', samples, LIMIT_MS)];
};
