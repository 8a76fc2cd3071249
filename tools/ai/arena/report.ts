import { sum } from '../../../engine/core/lists.js';
import { SIDES, type Pair } from '../../../engine/turns/two-seats.js';
import type { PlayedDuel } from './duel.js';
import { percentile, shareOf } from './statistics.js';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
export const shareText = ({ value, low, high }: ReturnType<typeof shareOf>): string =>
  `${percent(value)} (95% interval ${percent(low)} to ${percent(high)})`;
const ms = (time: number): string => `${time.toFixed(1)} ms`;

function timing(times: readonly number[]): string {
  if (times.length === 0) return 'made no move';
  const mean = sum(times) / times.length;
  return `${ms(mean)} a move, 99% within ${ms(percentile(times, 0.99))}, slowest ${ms(percentile(times, 1))}`;
}

const countOf = (outcomes: readonly PlayedDuel[], winner: PlayedDuel['winner']): number =>
  outcomes.filter((outcome) => outcome.winner === winner).length;

export const tally = (outcomes: readonly PlayedDuel[]): string =>
  `won ${countOf(outcomes, 0)}, drew ${countOf(outcomes, null)}, lost ${countOf(outcomes, 1)}`;

export function report(levels: Pair<string>, outcomes: readonly PlayedDuel[]): string {
  const share = shareOf(countOf(outcomes, 0) + countOf(outcomes, null) / 2, outcomes.length);
  return [
    `  ${levels[0]} against ${levels[1]}: ${shareText(share)}, ${tally(outcomes)}`,
    ...SIDES.map((side) => `    ${levels[side]}: ${timing(outcomes.flatMap(({ times }) => times[side]))}`),
  ].join('\n');
}
