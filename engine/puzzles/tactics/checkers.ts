import { checkers, type CheckersMove } from '../../turns/checkers/index.js';
import type { RuleSetId } from '../../turns/checkers/rule-sets.js';
import { squareName, squareNamed } from '../../turns/checkers/squares.js';
import { tacticsGame, type TacticsGame } from './rules.js';
import { CHECKERS_THEMES } from './themes.js';

const COUNTS = [60, 60, 60, 60, 60];

const tacticsBy = (rules: RuleSetId): TacticsGame =>
  tacticsGame(
    {
      id: `${rules}-tactics`,
      board: checkers,
      options: { rules },
      themes: CHECKERS_THEMES,
      writeMove: ({ path }: CheckersMove) => path.map(squareName).join('-'),
      readMove: (word) => ({ path: word.split('-').map(squareNamed) }),
    },
    COUNTS,
  );

/** A shot in one rule set is seldom even legal in another, so each has its own puzzles and rating. */
export const checkersTactics: Readonly<Record<RuleSetId, TacticsGame>> = {
  russian: tacticsBy('russian'),
  english: tacticsBy('english'),
  spanish: tacticsBy('spanish'),
};
