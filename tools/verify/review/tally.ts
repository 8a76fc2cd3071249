import { at } from '../../../engine/core/lists.js';
import type { Match } from '../../../engine/turns/match.js';
import { MISTAKE_LOSS, type Slip } from '../../../engine/turns/review.js';

/** A far stronger judge. All its figures are shares of the game, for the seat that moved. */
export interface Reference {
  readonly name: string;
  /** What each move gave away. */
  lossesIn(match: Match): Promise<readonly number[]>;
  /** How much more `better` would have left than the move that was played at `ply`. */
  gainOf(match: Match, ply: number, better: object): Promise<number>;
  close?(): void;
}

const SLIGHT_LOSS = 0.05;
const GRAVE_LOSS = 0.15;

/** A move as both judges see it. Only a move that Review marked has a `gain`. */
export interface Checked {
  readonly claimed: number;
  readonly lost: number;
  readonly gain?: number;
}

export async function check(match: Match, slips: readonly Slip[], reference: Reference): Promise<Checked[]> {
  const checked: Checked[] = (await reference.lossesIn(match)).map((lost) => ({ claimed: 0, lost }));
  for (const { ply, loss, better } of slips)
    checked[ply] = { ...at(checked, ply), claimed: loss, gain: await reference.gainOf(match, ply, better) };
  return checked;
}

const isCalled = ({ claimed }: Checked) => claimed >= MISTAKE_LOSS;
const isNoBetter = ({ gain = 0 }: Checked) => gain <= 0;

const TARGETS = [
  {
    name: 'Called a mistake, but lost under 5',
    of: isCalled,
    counts: ({ lost }: Checked) => lost < SLIGHT_LOSS,
    most: 10,
  },
  {
    name: 'Lost 15 or more, and called a mistake',
    of: ({ lost }: Checked) => lost >= GRAVE_LOSS,
    counts: isCalled,
    least: 85,
  },
  { name: 'The better move is no better, at a mistake', of: isCalled, counts: isNoBetter, most: 5 },
  {
    name: 'The better move is no better, at any mark',
    of: ({ gain }: Checked) => gain !== undefined,
    counts: isNoBetter,
    most: 5,
  },
];

export function tally(moves: readonly Checked[]): { text: string; isMet: boolean }[] {
  return TARGETS.map(({ name, of, counts, most = 100, least = 0 }) => {
    const cases = moves.filter(of);
    const count = cases.filter(counts).length;
    if (cases.length === 0) return { text: `${name}: no such move`, isMet: true };
    const percent = (100 * count) / cases.length;
    const target = least > 0 ? `at least ${least}%` : `at most ${most}%`;
    return {
      text: `${name}: ${count} of ${cases.length}, ${percent.toFixed(1)}% (${target})`,
      isMet: percent >= least && percent <= most,
    };
  });
}
