import { describe, expect, test } from '@jest/globals';
import { createInstance } from 'i18next';
import en from '../../assets/locales/en/chess.json' with { type: 'json' };
import ru from '../../assets/locales/ru/chess.json' with { type: 'json' };
import { chess } from '../../engine/turns/chess/index.js';
import { REFUSALS } from '../../engine/turns/chess/refusals.js';
import { stateFromFen } from '../../engine/turns/chess/state.js';
import { FOOLS_MATE, play } from '../../engine/turns/chess/testing/play.js';
import { chessBoard } from './board.js';
import { HELP_DIAGRAMS } from './help-diagrams.js';
import { cueOf, spoilsOf, tellMove } from './telling.js';

const words = createInstance();
await words.init({ lng: 'en', resources: { en: { translation: en }, ru: { translation: ru } } });
const [english, russian] = ['en', 'ru'].map((language) => words.getFixedT(language));

const EVENTFUL = 'e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 d6c7 f8b4 g1f3 e8g8 c7d8n f8d8 a2a3 b4d2';

function told(moves, t) {
  const { state, feed } = play(moves);
  return feed.map((event) => tellMove(event, { t, view: state, feed })[0].text);
}

describe('moves in words', () => {
  test('in English', () => {
    expect(told(EVENTFUL, english).slice(4)).toEqual([
      'pawn e5 takes en passant on d6',
      'pawn e7 to e6',
      'pawn d6 takes pawn on c7',
      'bishop f8 to b4',
      'knight g1 to f3',
      'castles kingside',
      'pawn c7 takes queen on d8, becomes a knight',
      'rook f8 takes knight on d8',
      'pawn a2 to a3',
      'bishop b4 takes pawn on d2, check',
    ]);
    expect(told(FOOLS_MATE, english).at(-1)).toBe('queen d8 to h4, checkmate');
  });

  test('in Russian', () => {
    expect(told(EVENTFUL, russian)[10]).toBe('пешка c7 берёт ферзя на d8, становится конём');
  });

  test('taking a pawn that has just stepped two squares is not en passant', () => {
    expect(told('e2e4 d7d5 e4d5', english).at(-1)).toBe('pawn e4 takes pawn on d5');
  });
});

test('each kind of move has its sound', () => {
  expect(play(EVENTFUL).feed.slice(8).map(cueOf).join(' ')).toBe(
    'squares.move chess.castle squares.crown squares.capture squares.move chess.check',
  );
});

test('spoils are sorted by worth, and the lead counts what stands on the board', () => {
  const { state } = play(EVENTFUL);
  expect(spoilsOf(state, 0, english)).toEqual({
    pieces: ['q', 'p', 'p'].map((kind) => ({ seat: 1, kind })),
    lead: 9,
    text: 'Taken: 1 queen, 2 pawns. Ahead by 9 points.',
  });
  expect(spoilsOf(state, 1, russian)).toMatchObject({ lead: 0, text: 'Взято: 1 конь, 1 пешка.' });
});

test.each([
  ['', ['e4'], null],
  ['', ['e7'], en.refusals['not-yours']],
  ['', ['a1'], en.stuck.blocked],
  ['', ['e1'], en.stuck.king],
  ['', ['g1', 'g3'], en.refusals['knight-way']],
  ['e2e4 f7f6 d1h5', ['a7'], en.stuck.check],
  ['d2d4 e7e6 b1c3 f8b4', ['c3'], en.stuck.pinned],
])('after "%s", trying %j is answered: %s', (moves, attempt, answer) => {
  expect(chessBoard.whyNot({ view: play(moves).state }, attempt, english)).toBe(answer);
});

test('a king in check is marked', () => {
  expect(chessBoard.accents({ view: play('e2e4').state })).toEqual([]);
  expect(chessBoard.accents({ view: play('e2e4 f7f6 d1h5').state })).toEqual([
    { square: 'e8', mark: 'check' },
  ]);
});

test.each([en, ru])('every refusal and page of How to play has its words', ({ refusals, help }) => {
  expect(Object.keys(refusals)).toEqual(Object.keys(REFUSALS));
  expect(Object.keys(help)).toEqual(HELP_DIAGRAMS.map(({ key }) => key));
});

test.each(HELP_DIAGRAMS)('the picture of $key tells the truth', ({ fen, shown, barred }) => {
  const legal = chess.legalMoves(stateFromFen(fen)).map(({ from, to }) => `${from} ${to}`);
  expect([...shown, ...barred].filter((move) => legal.includes(move))).toEqual(shown);
});
