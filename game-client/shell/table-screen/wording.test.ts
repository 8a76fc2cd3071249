import { expect, test } from '@jest/globals';
import { dominoes } from '../../../engine/turns/dominoes/index.js';
import { durak } from '../../../engine/turns/durak/index.js';
import { act, openMatch } from '../../../engine/turns/referee.js';
import { whyEnded } from '../../../scenes/durak/telling.js';
import { useKeysAsWords } from '../../platform/testing/page.js';

useKeysAsWords();
const { drawQuestion, finishReason, headline, resignQuestion } = await import('./wording.js');

const kit = { game: dominoes, look: {}, t: (key, values) => [key, values?.loser].join(' ').trim() };
const [RESIGN, OFFER, ACCEPT] = [
  { kind: 'resign' },
  { kind: 'draw', step: 'offer' },
  { kind: 'draw', step: 'accept' },
];

/** Vera's screen at a table of three, after some actions. */
function screenAfter(...actions) {
  const { options, state, departures } = actions.reduce(
    (match, [seat, action]) => act(match, seat, action, 0),
    openMatch(dominoes, { players: 3, target: 51 }, 1, 0),
  );
  const left = departures.map(({ seat }) => seat);
  return {
    options,
    view: state,
    names: ['Vera', 'Ilya', 'Nina'],
    seats: [0],
    mover: null,
    computers: [],
    left,
  };
}

test('a draw after someone has left is called a draw', () => {
  const state = screenAfter([2, RESIGN], [0, OFFER], [1, ACCEPT]);
  expect(headline(kit, state, state.view.status)).toBe('result.drawn');
});

test('the last person is told neither that she will lose, nor that the game is unrated, nor that she resigned', () => {
  const table = { asksConsent: false, state: { value: screenAfter([1, RESIGN], [2, RESIGN]) } };
  expect([resignQuestion(kit, table).text, drawQuestion(kit, table).text]).toEqual([
    'leave.last',
    'draw.alone',
  ]);
  const state = screenAfter([1, RESIGN], [2, RESIGN], [0, RESIGN]);
  expect([headline, finishReason].map((word) => word(kit, state, state.view.status))).toEqual([
    'result.won',
    'leave.allGone',
  ]);
});

test.each([
  [[10, 20, 60], 'Nina'],
  [[10, 60, 20], 'Ilya'],
])('with totals of %j the goat is %s, though Nina has left', (totals, goat) => {
  const state = screenAfter([2, RESIGN]);
  const result = { kind: 'finished', winner: 0, reason: 'target', ranks: [1, 2, 3] };
  expect(finishReason(kit, { ...state, view: { ...state.view, totals } }, result)).toBe(
    `reasons.target ${goat}`,
  );
});

test('the durak is the one left with cards, though a computer played them for her', () => {
  const result = { kind: 'finished', winner: 0, reason: 'durak', ranks: [1, 2, 3] };
  const state = { ...screenAfter([2, RESIGN]), view: { status: result, outIn: [7, 9, null] } };
  expect(finishReason({ ...kit, game: durak, look: { whyEnded } }, state, result)).toBe('reasons.durak Nina');
});
