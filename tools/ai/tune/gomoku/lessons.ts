import { at } from '../../../../engine/core/lists.js';
import { DECIDED } from '../../../../engine/turns/deepening/scores.js';
import { Survey } from '../../../../engine/turns/gomoku/master/survey.js';
import { Fours } from '../../../../engine/turns/gomoku/master/fours.js';
import { Grid } from '../../../../engine/turns/gomoku/master/grid.js';
import { Policy } from '../../../../engine/turns/gomoku/master/policy.js';
import { FORK } from '../../../../engine/turns/gomoku/master/stars.js';
import { SCALE } from '../../../../engine/turns/gomoku/master/network.js';
import { urgentCell } from '../../../../engine/turns/gomoku/master/think.js';
import { expectedScore } from '../fit.js';
import { EMPTY, type Game } from './self-play.js';

/** A calm position's terms, how often each counts, and what the mover went on to score. */
export interface Outcome {
  readonly terms: Uint16Array;
  readonly counts: Uint16Array;
  readonly result: number;
}

/** The terms of each move in turn, and which of those moves the search preferred. */
export interface Preference {
  readonly terms: Uint16Array;
  readonly best: number;
}

/** How much a position's worth rests on what followed, against the search's score there: the λ of TD(λ). */
const HINDSIGHT = 0.7;
const MOST_FOURS = 10;

function resultsOf({ turns }: Game): number[] {
  const results: number[] = [];
  for (const { best, score, played } of [...turns].reverse()) {
    const [seen, next] = [expectedScore(score, SCALE), results[0]];
    results.unshift(
      next === undefined || played !== best ? seen : HINDSIGHT * (1 - next) + (1 - HINDSIGHT) * seen,
    );
  }
  return results;
}

function outcomeIn(grid: Grid, survey: Survey, result: number): Outcome {
  const terms: number[] = [];
  const counts: number[] = [];
  for (const term of survey.terms.subarray(0, survey.take(grid)).sort()) {
    if (term === terms.at(-1)) counts[counts.length - 1] = at(counts, counts.length - 1) + 1;
    else {
      terms.push(term);
      counts.push(1);
    }
  }
  return { terms: Uint16Array.from(terms), counts: Uint16Array.from(counts), result };
}

function preferenceIn(policy: Policy, bestCell: number): Preference {
  const cells = policy.cells.subarray(0, policy.gather());
  const { length } = policy.terms;
  const terms = new Uint16Array(cells.length * length);
  cells.forEach((cell, index) => terms.set(policy.describe(cell), index * length));
  return { terms, best: cells.indexOf(bestCell) };
}

/** Only positions in which a search would ask for an evaluation, or for a list of moves, teach anything. */
export function lessonsOf(games: readonly Game[]) {
  const grid = new Grid(EMPTY);
  const [survey, policy, fours] = [new Survey(), new Policy(grid), new Fours(grid)];
  const outcomes: Outcome[] = [];
  const preferences: Preference[] = [];
  for (const game of games) {
    const results = resultsOf(game);
    for (const cell of game.opening) grid.put(cell);
    game.turns.forEach(({ best, score, played }, turn) => {
      if (!urgentCell(grid) && !fours.pliesToWin(MOST_FOURS)) {
        if (!grid.count(grid.side ^ 1, FORK)) outcomes.push(outcomeIn(grid, survey, at(results, turn)));
        if (score > -DECIDED) preferences.push(preferenceIn(policy, best));
      }
      grid.put(played);
    });
    while (grid.last) grid.lift();
  }
  return { outcomes, preferences: preferences.filter(({ best }) => best >= 0) };
}
