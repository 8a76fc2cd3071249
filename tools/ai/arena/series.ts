import { range } from '../../../engine/core/lists.js';
import { mixSeed } from '../../../engine/core/random.js';
import { computerMove, type Computer, type BudgetedLevel } from '../../../engine/turns/computer.js';
import { type GameDefinition } from '../../../engine/turns/contract.js';
import { outcomeOf, ranksOf } from '../../../engine/turns/seats.js';
import { FIRST_STRENGTH, strengthAfter, type MatchedGame } from '../../../engine/turns/strength.js';
import { playOut } from '../../../engine/turns/testing/random-play.js';

export interface Series {
  readonly game: GameDefinition;
  readonly computer: Computer;
  readonly options: object;
  /** It stands in for the member. */
  readonly level: BudgetedLevel;
  readonly seed: number;
}

export interface Round {
  readonly strength: number;
  /** For the member. */
  readonly outcome: MatchedGame['outcome'];
}

/** A newcomer's first games against "Match me", changing seats after each. */
export function playSeries({ game, computer, options, level, seed }: Series, length: number): Round[] {
  let matchMe = FIRST_STRENGTH;
  return range(length).map((index) => {
    const { strength } = matchMe;
    const [seat, gameSeed] = [index % 2, mixSeed(seed, index)];
    const { states } = playOut(game, options, gameSeed, (view, ply, mover) =>
      computerMove(computer, {
        view,
        level,
        strength: mover === seat ? undefined : strength,
        seed: gameSeed,
        ply,
      }),
    );
    const status = states.at(-1)?.status;
    const outcome = outcomeOf(ranksOf(status?.kind === 'finished' ? status : { winner: null }), seat);
    matchMe = strengthAfter(matchMe, { outcome, assisted: false });
    return { strength, outcome };
  });
}
