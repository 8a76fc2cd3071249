import { expect, test } from '@jest/globals';
import { seatTable, toggleSeat } from './seating.js';

test.each([
  [[0, 1], 1, undefined, 'A', 'AS'],
  [[0, 1, 2], 0, undefined, 'A', 'SA-'],
  [[0, 1, 0, 1], 0, 'P', 'AB', 'SAPB'],
  [[0, 1, 0, 1], 0, 'P', '', 'S-P-'],
  [[0, 1, 0, 1], 0, undefined, 'AB', 'SA-B'],
  [[0, 1, 0, 1, 0, 1], 1, 'P', 'ABCD', 'CSAPBD'],
])(
  'teams %j, the sender at %i, partner %s and others "%s" sit as %s',
  (teams, seat, partner, others, seated) => {
    expect(seatTable(teams, seat, { sender: 'S', partner, others: [...others], spare: '-' }).join('')).toBe(
      seated,
    );
  },
);

test.each([
  ['ab', 'ab-'],
  ['aba', '-b-'],
  ['abac', 'cb-'],
  ['abcd', 'abd'],
])('picking %s for three seats at one screen gives %s', (picks, seated) => {
  const sitters = [...picks].reduce((now, id) => toggleSeat(now, { id }), [null, null, null]);
  expect(sitters.map((sitter) => sitter?.id ?? '-').join('')).toBe(seated);
});
