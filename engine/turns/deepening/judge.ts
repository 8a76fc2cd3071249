import { at } from '../../core/lists.js';
import type { Position } from '../contract.js';
import { allowedCodes, type Judge, type Judgement, type Prospect, type Weighing } from '../judge.js';
import type { Choice, Verdict } from './deepen.js';
import { DECIDED, WIN } from './scores.js';

/** The most plies of a line that are told. */
export const LONGEST_LINE = 16;
/** How many times its effort a search may take to finish a depth. */
const OVERRUN = 3;

/** A game's search at one position, with its moves as codes. */
export interface Study<Move extends object> {
  readonly legal: readonly number[];
  /** The moves worth a search, where that is not all of them. */
  readonly likely?: readonly number[];
  readonly codeOf: (move: Move) => number;
  /** Searches ever deeper, for as long as `goesOn` says so of each depth that is finished. */
  deepen(choices: readonly Choice[], goesOn: (verdict: Verdict) => boolean): void;
  lineFrom(code: number): Move[];
  chancesOf(score: number): number;
}

export interface Means {
  /** The search calls it at even steps of its work. */
  readonly shouldStop: () => boolean;
  /** The size of table that suits the effort. */
  readonly tableBits: number;
}

function prospectOf<Move extends object>(study: Study<Move>, { move, score }: Verdict): Prospect<Move> {
  const line = study.lineFrom(move);
  if (Math.abs(score) <= DECIDED) return { chances: study.chancesOf(score), score, line };
  return { chances: Number(score > 0), score, line, winsIn: Math.sign(score) * (WIN - Math.abs(score)) };
}

const tableBitsFor = (effort: number): number =>
  Math.max(12, Math.min(20, Math.ceil(Math.log2(effort)) + 10));

/** A judge over a search that deepens ply by ply. `pollsAnEffort` is how often it polls in one unit of effort. */
export function deepeningJudge<State extends Position, Move extends object>(
  pollsAnEffort: number,
  studyOf: (state: State, means: Means) => Study<Move>,
): Judge<State, Move> {
  function weigh(state: State, weighing: Weighing<Move>): Judgement<Move> {
    const { effort, compare, onDepth, shouldStop } = weighing;
    const allowance = effort * pollsAnEffort;
    let polls = 0;
    const spent = () => polls / pollsAnEffort;
    let mustStop = (): boolean => false;
    const study = studyOf(state, {
      shouldStop: () => (++polls, mustStop()),
      tableBits: tableBitsFor(effort),
    });

    /** The first depth is never cut short, so there is always a verdict. */
    function search(codes: readonly number[], goesOn: (depth: number) => boolean, tell?: typeof onDepth) {
      const limit = polls + OVERRUN * allowance;
      const found: { worth: number; prospect: Prospect<Move>; judgement: Judgement<Move> }[] = [];
      mustStop = () => found.length > 0 && (polls >= limit || shouldStop?.() === true);
      study.deepen(
        codes.map((move) => ({ move, whim: 0 })),
        (verdict) => {
          const prospect = prospectOf(study, verdict);
          const judgement = { ...prospect, best: at(prospect.line, 0), depth: verdict.depth, spent: spent() };
          found.push({ worth: verdict.score, prospect, judgement });
          tell?.(judgement);
          return goesOn(verdict.depth) && !mustStop();
        },
      );
      return at(found, found.length - 1);
    }

    const codes = allowedCodes(weighing, study.codeOf, study.legal, study.likely);
    const top = search(codes, () => polls < allowance, onDepth);
    if (!compare) return top.judgement;
    const code = study.codeOf(compare);
    const isBest = code === study.codeOf(top.judgement.best);
    const other = isBest ? top : search([code], (depth) => depth < top.judgement.depth);
    return { ...(other.worth > top.worth ? other : top).judgement, compared: other.prospect, spent: spent() };
  }
  return { weigh };
}
