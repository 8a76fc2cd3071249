import { range } from '../../engine/core/lists.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import type { Words } from '../stage/services.js';
import type { Ledger } from '../turns/look.js';

/** The move list: a numbered row for each move of the side that opens, with the reply to it. */
export function moveList(notations: readonly string[], opener: Side, t: Words, pliesBefore = 0): Ledger {
  const gap = pliesBefore % 2;
  const plyAt = (row: number, column: number) => 2 * row + column - gap;
  return {
    title: t('squares:ledger.title'),
    columns: [t('squares:ledger.number'), t(`sides.${opener}`), t(`sides.${otherSide(opener)}`)],
    rows: range(Math.ceil((notations.length + gap) / 2)).map((row) => [
      String(Math.floor(pliesBefore / 2) + row + 1),
      ...[1, 2].map((column) => notations[plyAt(row, column) - 1] ?? ''),
    ]),
    plyAt: (row, column) => (column === 0 ? null : plyAt(row, column) || null),
  };
}
