import { sum } from '../../engine/core/lists.js';
import type { Level } from '../../engine/turns/computer.js';
import { SEATS, type Pair } from '../../engine/turns/contract.js';
import type { Outcome } from './duel.js';
import { percentile, shareOf } from './statistics.js';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const ms = (time: number): string => `${time.toFixed(1)} ms`;

function timing(times: readonly number[]): string {
  if (times.length === 0) return 'made no move';
  const mean = sum(times) / times.length;
  return `${ms(mean)} a move, 99% within ${ms(percentile(times, 0.99))}, slowest ${ms(percentile(times, 1))}`;
}

export function report(levels: Pair<Level>, outcomes: readonly Outcome[]): string {
  const count = (winner: Outcome['winner']) => outcomes.filter((outcome) => outcome.winner === winner).length;
  const { value, low, high } = shareOf(count(0) + count(null) / 2, outcomes.length);
  return [
    `  ${levels[0]} against ${levels[1]}: ${percent(value)} (95% interval ${percent(low)} to ${percent(high)}), ` +
      `won ${count(0)}, drew ${count(null)}, lost ${count(1)}`,
    ...SEATS.map((side) => `    ${levels[side]}: ${timing(outcomes.flatMap(({ times }) => times[side]))}`),
  ].join('\n');
}
