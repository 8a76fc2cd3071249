import { heightOf, RANKS, suitOf, type Card } from './cards.js';
import { quickRandom } from '../../core/chance.js';
import { at, bestBy } from '../../core/lists.js';
import { pick, type Random } from '../../core/random.js';
import type { Computer } from '../computer.js';
import { legalMoves } from './moves.js';
import { Knowledge } from './search/knowledge.js';
import { usualMove } from './search/policy.js';
import { Trials } from './search/trials.js';
import type { DurakMove, DurakView } from './types.js';

const EASY_CARELESSNESS = 0.7;
/** So few deals are mostly luck, which must not talk Hard out of a sound move. */
const HARD_HEAD_START = 0.7;

/** Any card that may be played. It takes, or says `done`, only when there is none. */
function anyCard(view: DurakView, random: Random): DurakMove {
  const moves = legalMoves(view);
  const cards = moves.filter((move) => 'card' in move);
  return pick(random, cards.length > 0 ? cards : moves);
}

/** How often the beginner picks up cards that it could have beaten. */
const BEGINNER_TAKES = 0.15;

/** Spends its best cards first, trumps above all, throws nothing in, and is quick to pick up. */
function beginnersMove(view: DurakView, random: Random): DurakMove {
  const moves = legalMoves(view);
  const idle = moves.find(({ kind }) => kind === 'done' || (kind === 'take' && random() < BEGINNER_TAKES));
  const worthOf = (card: Card) => heightOf(card) + (suitOf(card) === suitOf(view.trump) ? RANKS.length : 0);
  return idle ?? bestBy(moves, (move) => ('card' in move ? worthOf(move.card) : -1));
}

export const computer: Computer<DurakView, DurakMove> = {
  version: 1,
  // Hard's nodes are guessed deals.
  budgets: { easy: 0, normal: 0, hard: 16 },
  chooseMove(view, { level, random, budget }) {
    if (level === 'easy' && random() < EASY_CARELESSNESS) return anyCard(view, random);
    const knowledge = new Knowledge(view);
    if (level !== 'hard') return knowledge.unpack(usualMove(knowledge.guess(random), knowledge.seat));
    const trials = new Trials(knowledge, quickRandom(random), HARD_HEAD_START);
    if (trials.hasChoice) trials.run(budget);
    return knowledge.unpack(at(trials.ranking(), 0));
  },
  childsMove: (view, random) => pick(random, legalMoves(view)),
  beginnersMove,
};
