import { range } from '../../engine/core/lists.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import type { Words } from '../stage/services.js';
import type { Ledger } from '../turns/look.js';

/** The move list: a numbered row for each move of the side that opens, with the reply to it. */
export const moveList = (notations: readonly string[], opener: Side, t: Words): Ledger => ({
  title: t('squares:ledger.title'),
  columns: [t('squares:ledger.number'), t(`sides.${opener}`), t(`sides.${otherSide(opener)}`)],
  rows: range(Math.ceil(notations.length / 2)).map((row) => [
    String(row + 1),
    notations[2 * row] ?? '',
    notations[2 * row + 1] ?? '',
  ]),
  plyAt: (row, column) => (column === 0 ? null : 2 * row + column),
});
