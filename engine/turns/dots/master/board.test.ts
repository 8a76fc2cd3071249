import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { pick, seededRandom } from '../../../core/random.js';
import { crossingNearby } from '../../crossings.js';
import { dots } from '../index.js';
import { HOUSE } from './board.js';
import { NOBODY, pointAt } from './grid.js';
import { GROUNDED } from './groups.js';
import { boardOf } from './setup.js';

const cases = JSON.parse(readFileSync(new URL('../fixtures/captures.json', import.meta.url), 'utf8'));

/** All that is known of each point, without the names that groups happen to have. */
function factsOf({ points, holder, dot, house, pattern, groups, openPoints }) {
  const facts = [openPoints];
  for (const point of points) {
    const group = groups.of[point];
    facts.push(holder[point], dot[point], pattern[point], holder[point] === NOBODY ? house[point] : 0);
    facts.push(group > GROUNDED ? groups.liberties[group] * 1000 + groups.worth[group] : group);
  }
  return facts.join();
}

/** Plays on both boards, and lists what happened. */
function follow(options, nextMove) {
  let state = dots.createGame(options, 0);
  const board = boardOf(state);
  const happened = new Set();
  for (let ply = 0, move; state.status.kind === 'playing' && (move = nextMove(state, ply)); ply++) {
    const [before, seat, point] = [state, state.status.turn, pointAt(move)];
    const [foreseen, house] = [board.effectOf(point, seat + 1), board.house[point]];
    state = dots.applyMove(state, move);
    board.play(point);
    const { captured, lost } = dots.narrate(before, move, state);
    const read = boardOf({ ...state, status: before.status });
    const found = `${factsOf(board)} ${board.score.slice(1)} ${foreseen > HOUSE}`;
    const due = `${factsOf(read)} ${state.score} ${captured > 0}`;
    if (found !== due) expect(found).toBe(due);
    if (captured > 0) happened.add(house === NOBODY ? 'capture' : 'capture from within a house');
    if (lost) happened.add('dot lost in a house');
    if (state.score[1 - seat] < before.score[1 - seat]) happened.add('recapture');
  }
  return { board, state, happened };
}

test.each(cases)('follows the rules in $id', ({ size, moves, score }) => {
  const script = moves.map(([x, y]) => ({ x, y }));
  const { board } = follow({ size, targetCaptures: null }, (_, ply) => script[ply]);
  expect([...board.score.slice(1)]).toEqual(score);
});

/** Fills the sheet from the middle out, with red kept off the second line, so that small rings end up in a large one. */
function outwards(state, random) {
  const lineOf = ({ x, y }) => Math.min(x, y, state.size - 1 - x, state.size - 1 - y, 2);
  const order = state.status.turn === 0 ? [2, 1, 0] : [2, 0, 1];
  const legal = dots.legalMoves(state);
  return pick(
    random,
    order.map((line) => legal.filter((move) => lineOf(move) === line)).find((moves) => moves.length > 0),
  );
}
const anywhere = (state, random) => pick(random, dots.legalMoves(state));

test('follows the rules through random games, fair starts among them', () => {
  const random = seededRandom(1);
  const happened = range(30).flatMap((game) => {
    const start = game % 4 === 0 ? { odds: 'eight-dots', helped: (game >> 2) % 2 } : undefined;
    const options = { size: game % 5 === 0 ? 15 : 10, targetCaptures: null, start };
    const style = [anywhere, crossingNearby, outwards][game % 3];
    return [...follow(options, (state) => style(state, random)).happened];
  });
  expect(new Set(happened)).toEqual(
    new Set(['capture', 'capture from within a house', 'dot lost in a house', 'recapture']),
  );
});

test('knows who has reached the target', () => {
  const random = seededRandom(2);
  for (const size of [10, 15, 30]) {
    const { board, state } = follow({ size, targetCaptures: 1 }, (view) =>
      pick(random, dots.legalMoves(view)),
    );
    expect(state.status).toMatchObject({ reason: 'target', winner: board.victor - 1 });
  }
});
