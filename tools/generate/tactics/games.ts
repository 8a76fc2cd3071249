import { mixSeed, seededRandom } from '../../../engine/core/random.js';
import { positionAfter } from '../../../engine/puzzles/tactics/rules.js';
import { computerMove } from '../../../engine/turns/computer.js';
import type { Position } from '../../../engine/turns/contract.js';
import { solutionAfter } from './solution.js';
import { lastOf, pliesFrom, weigh, type Subject } from './subject.js';

/** A tactic as a game gave it, before any deep search. */
export interface Find {
  readonly draw: readonly [game: number, ply: number];
  readonly fen: string;
  /** As a set stores them. */
  readonly moves: string;
  readonly depth: number;
}

const GLANCE = 0.25;
/** Before this, games are too much alike. */
const FIRST_PLY = 10;
const LONGEST_GAME = 90;
/** A game is given up at this many times the plain gain. */
const HOPELESS = 4;

/** Master plays a side that is behind and Normal any other, since only in a close game does just one move win. */
function* positionsOf(
  subject: Subject,
  seed: number,
  opening: readonly object[],
): Generator<[Position, number]> {
  const { game, computer, plainGain } = subject;
  const start = game.board.createGame(game.board.parseOptions(game.options), seed);
  let state = lastOf(pliesFrom(game, start, opening)).after;
  for (let ply = opening.length; ply < LONGEST_GAME && state.status.kind === 'playing'; ply++) {
    const lead = subject.leadIn(state);
    if (lead > HOPELESS * plainGain) return;
    if (ply >= FIRST_PLY) yield [state, ply];
    const move =
      lead < 0
        ? weigh(subject, state, { effort: GLANCE }).best
        : computerMove(computer, { view: state, level: 'normal', seed, ply });
    state = positionAfter(game, state, move);
  }
}

/** Plays one game, and in each of its positions tries the natural moves for one that loses to a tactic. */
export function findsInGame(subject: Subject, runSeed: number, index: number): Find[] {
  const { game } = subject;
  const seed = mixSeed(runSeed, index);
  const random = seededRandom(seed);
  const finds: Find[] = [];
  // A chance stays on the board for many moves, and is to be one puzzle.
  const answered = new Set<string>();
  for (const [state, ply] of positionsOf(subject, seed, subject.openingOf(index, random))) {
    for (const { threat, lead: move, answer } of subject.suspectsIn(state, random)) {
      if (answered.has(game.writeMove(answer))) continue;
      answered.add(game.writeMove(answer));
      const before = threat ? positionAfter(game, state, threat) : state;
      if (before.status.kind === 'finished') continue;
      const lead = { before, move, after: positionAfter(game, before, move) };
      const solution = lead.after.status.kind === 'playing' && solutionAfter(subject, lead, answer);
      if (!solution) continue;
      const moves = [lead, ...solution.line].map((each) => game.writeMove(each.move)).join(' ');
      finds.push({ draw: [index, ply], fen: subject.fenOf(before), moves, depth: solution.depth });
    }
  }
  return finds;
}
