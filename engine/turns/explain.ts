import { moverOf, turnOf, type GameDefinition, type Position } from './contract.js';
import type { Reason, Reasoner } from './hint.js';
import type { Judgement } from './judge.js';
import { lossIn, NOTICEABLE_LOSS, type Review, type Slip } from './review.js';
import { playStep, type Step } from './step.js';

/** With lower chances than these, a game is as good as lost. */
const LOSING = 0.25;

/** A move and its best answers, beside a better one. */
type Comparison = Pick<Slip, 'line' | 'refutation' | 'missedWinIn' | 'losesIn'>;

export interface Explanation {
  /** What is wrong with the move. Its words are `drawbacks.<key>`. */
  readonly drawback: Reason | null;
  /** What is good in the better one. Its words are `hints.<key>`. */
  readonly merit: Reason | null;
}

export type ExplainedSlip = Slip & Explanation;

export interface ExplainedReview extends Review {
  readonly slips: readonly ExplainedSlip[];
}

/** What came of a move that was tried in place of a slip. */
export interface Attempt {
  readonly grade: 'best' | 'better' | 'losing' | 'noBetter';
  /** The move, and how it is best answered. */
  readonly line: readonly object[];
  readonly drawback: Reason | null;
}

/** A line played out, as far as the rules let the game go on. */
export function stepsAlong(game: GameDefinition, before: Position, line: readonly object[]): Step[] {
  const steps: Step[] = [];
  for (const move of line) {
    const state = steps.at(-1)?.state ?? before;
    if (turnOf(state) === null) break;
    steps.push(playStep(game, state, { seat: moverOf(state), move, seed: 0, ply: steps.length }));
  }
  return steps;
}

/** An end within two plies is taken from the rules, and one further off from the judge. */
function endingOf(before: Position, played: Step[], better: Step[], comparison: Comparison): string | null {
  const mover = moverOf(before);
  const outcomeAfter = (step: Step | undefined) => {
    if (step?.state.status.kind !== 'finished') return null;
    const { winner } = step.state.status;
    return winner === null ? 'drawn' : winner === mover ? 'won' : 'lost';
  };
  const atOnce = outcomeAfter(played[0]);
  if (atOnce === 'drawn') return 'draws';
  if (atOnce === 'lost') return 'losesGame';
  if (outcomeAfter(played[1]) === 'lost') return 'allowsWin';
  if (outcomeAfter(better[0]) === 'won') return 'missesWin';
  if (comparison.losesIn) return 'allowsForcedWin';
  return comparison.missedWinIn ? 'missesForcedWin' : null;
}

export function explain(
  game: GameDefinition,
  hints: Reasoner,
  before: Position,
  comparison: Comparison,
): Explanation {
  const played = stepsAlong(game, before, comparison.refutation);
  const better = stepsAlong(game, before, comparison.line);
  const movesOf = (steps: Step[]) => steps.map(({ move }) => move);
  const reasonOf = ([first]: Step[]) => (first ? hints.reasonFor(before, first.move) : null);
  const ending = endingOf(before, played, better, comparison);
  const drawback = ending ? { key: ending } : hints.drawbackOf?.(before, movesOf(played), movesOf(better));
  const merit = reasonOf(better);
  // What holds of both moves is not why one is better.
  const isShared = JSON.stringify(merit) === JSON.stringify(reasonOf(played));
  const isLongWin = (comparison.missedWinIn ?? 0) > 3;
  return { drawback: drawback ?? null, merit: isLongWin ? { key: 'forcesWin' } : isShared ? null : merit };
}

/** The judgement compares the move that was tried with the best. */
export function attemptFrom(
  judgement: Judgement,
  slipLoss: number,
  explainHere: (comparison: Comparison) => Explanation,
): Attempt {
  const { chances, winsIn = 0, compared = judgement } = judgement;
  const loss = lossIn(judgement);
  if (loss < NOTICEABLE_LOSS) return { grade: 'best', line: compared.line, drawback: null };
  const { drawback } = explainHere({
    line: judgement.line,
    refutation: compared.line,
    missedWinIn: Math.max(0, winsIn),
    losesIn: Math.max(0, -(compared.winsIn ?? 0)),
  });
  const isBetter = loss <= slipLoss - NOTICEABLE_LOSS;
  const grade = isBetter ? 'better' : chances - loss < LOSING ? 'losing' : 'noBetter';
  return { grade, line: compared.line, drawback };
}
