// Can a child beat Easy? Its stand-in looks only at the board as it is, and makes one move in five blindly.
import { expect, test } from '@jest/globals';
import { range } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { computerMove } from './computer.js';
import { crossingNearby, openCrossings } from './crossings.js';
import { LIVE } from './dots/board.js';
import { computer as dotsComputer } from './dots/computer.js';
import { dots } from './dots/index.js';
import { optionsFrom } from './form-options.js';
import { computer as gomokuComputer } from './gomoku/computer.js';
import { gomoku } from './gomoku/index.js';
import { longestRow, STONES } from './gomoku/rows.js';

const GAMES = 20;
const BLIND_SHARE = 0.2;

/** Makes its own row longer, unless the other side's is about to be four or five. */
function likingInGomoku({ size, board, toMove }, point) {
  const index = point.y * size + point.x;
  const rowOf = (seat) =>
    longestRow({ size, board: board.slice(0, index) + STONES[seat] + board.slice(index + 1) }, point).length;
  const blocked = rowOf(1 - toMove);
  return Math.max(rowOf(toMove) + 0.5, blocked >= 4 ? blocked : 0);
}

/** Hems in the other side's dot that has the fewest ways out. */
function likingInDots({ size, board, toMove }, { x, y }) {
  const around = (index) => [index - 1, index + 1, index - size, index + size];
  const hemmed = around(y * size + x)
    .filter((index) => board[index] === LIVE[1 - toMove])
    .map((index) => around(index).filter((next) => board[next] === LIVE[toMove]).length + 1);
  return Math.max(0, ...hemmed);
}

test.each([
  ['Dots', dots, dotsComputer, likingInDots],
  ['Gomoku', gomoku, gomokuComputer, likingInGomoku],
])('a beginner wins a quarter of the games or more against Easy in %s', (_, game, computer, likingOf) => {
  const wins = range(GAMES).filter((seed) => {
    const random = seededRandom(seed);
    let view = game.createGame(game.parseOptions(optionsFrom(game)), seed);
    const beginnersMove = () =>
      random() < BLIND_SHARE
        ? crossingNearby(view, random)
        : openCrossings(view)
            .map((point) => ({ point, liking: likingOf(view, point) + 0.1 * random() }))
            .reduce((best, next) => (next.liking > best.liking ? next : best)).point;
    for (let ply = 0; view.status.kind === 'playing'; ply++) {
      const move =
        view.toMove === seed % 2
          ? beginnersMove()
          : computerMove(computer, { view, level: 'easy', seed, ply });
      view = game.applyMove(view, move);
    }
    return view.status.winner === seed % 2;
  });
  expect(wins.length).toBeGreaterThanOrEqual(GAMES / 4);
});
