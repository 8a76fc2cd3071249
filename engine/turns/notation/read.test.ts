import { beforeAll, describe, expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom, pick } from '../../core/random.js';
import { checkers } from '../checkers/index.js';
import { writePdn } from '../checkers/pdn.js';
import { RULE_SET_IDS } from '../checkers/rule-sets.js';
import { squareName } from '../checkers/squares.js';
import { chess } from '../chess/index.js';
import { writePgn } from '../chess/pgn.js';
import { playAtRandom } from '../testing/random-play.js';
import { loadReader } from './read.js';
import { MOST_BYTES, MOST_SHEETS, splitSheets, tagOf } from './sheets.js';

let reader;
beforeAll(async () => void (reader = await loadReader()));

const read = (text) => splitSheets(text).map((sheet) => reader(sheet));
const spell = ({ path, from, to, promotion = '' }) => path?.map(squareName).join('') ?? from + to + promotion;
/** Each game as its moves, and then its fault. */
const told = (text) =>
  read(text).map(({ moves, fault }) =>
    [
      ...moves.map(spell),
      ...(fault ? [`(${[fault.kind, fault.number, fault.text].filter(Boolean).join(' ')})`] : []),
    ].join(' '),
  );

describe('chess', () => {
  const GAME = 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 d8d6 g1h1';

  test.each([
    '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Qd6 6. Kh1 *',
    '1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 dxc6 5.0-0 Qd6 6.Kh1 ½–½',
    'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Qd6 Kh1',
    '1) e4 e5 2) nf3 nc6 3) bb5 a6 4) bxc6 dc 5) o-o qd6 6) kh1',
    '1 E4 E5 2 NF3 NC6 3 BB5 A6 4 BXC6 DXC6 5 OO QD6 6 KH1',
    '1. e4, e5; 2. Nf3, Nc6; 3. Bb5, a6; 4. Bxc6, dxc6; 5. O - O, Qd6; 6. Kh1. Black resigns.',
    '1. ♙e4 e5 2. ♘f3 ♞c6 3. ♗ b5 a6 4. ♗×c6 d×c6 5. O‑O ♛d6 6. ♔h1',
    '1. e2—e4 e7—e5 2. Кg1—f3 Кb8—c6 3. Сf1—b5 a7—a6 4. Сb5 : c6 d7:c6 5. 0—0 Фd8—d6 6. Крg1—h1',
    '1. е4 е5 2. Kf3 Kс6 3. Cb5 а6 4. Cс6: dс 5. О-О Фd6 6. Kp h1. Чёрные сдались.',
    '۱. e4 e5 ۲. Nf3 Nc6 ۳. Bb5 a6 ۴. Bxc6 dxc6 ۵. O-O Qd6 ۶. Kh1',
    '**1.\u00a0e4!** e5?! $1 2.\u200eNf3 += Nc6± 3. Bb5 1.5s a6 +0.3 4. Bxc6 dxc6 5. O-O 5… Qd6 6. Kh1',
    'Vera - Ilya, C68, 1-0\n\n1. e4 e52.Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Qd6 6. Kh1\n\nPage 5-6',
    `% A line to skip: d4\r[White "A"]\r\r[Black "B"]\r1. e4 {[%clk 0:03:00] (a
     [Site "x"] } 1... e5 (1... c5 {) d4} (1... e6 2. d4)) 2. Nf3 ; 2. f4 is sharper
     Nc6 [2... d6] 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Qd6 6. Kh1 1-0`,
    GAME,
    GAME.replace('e1g1', 'e1h1'),
  ])('%j is the same game', (text) => expect(told(text)).toEqual([GAME]));

  test.each(['a8=N', 'a8N', 'a8 = N', 'a8(N)', 'a8/N', 'a7a8n', 'a8К Крh7', 'a8♘'])(
    '%s promotes to a knight',
    (move) => {
      expect(told(`[FEN "7k/P7/8/8/8/8/1P6/K7 w"]\n1. ${move}`)[0]).toMatch(/^a7a8n( h8h7)?$/);
    },
  );

  test.each([
    ['1. e4 e5 2. Ke3 Nc6', 'e2e4 e7e5 (illegal 2. Ke3)'],
    ['1. e4 e9 2. Nf3', 'e2e4 (unreadable 1... e9)'],
    ['1. d4 d5 2. Nf3 e6 3. Nd2', 'd2d4 d7d5 g1f3 e7e6 (ambiguous 3. Nd2)'],
    ['1. f3 e5 2. g4 Qh4# 3. a3', 'f2f3 e7e5 g2g4 d8h4 (game-over 3. a3)'],
    ['1. e4 e5 2. \ufffdf3', 'e2e4 e7e5 (encoding 2. \ufffdf3)'],
    ['[FEN "7k/P7/8/8/8/8/8/K7 b - - 0 40"] 40... Kh7 41. a8', 'h8h7 (ambiguous 41. a8)'],
    ['[Variant "Atomic"] 1. e4', '(variant Atomic)'],
    ['[FEN "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1"] *', '(variant Chess960)'],
    ['[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"] *', '(position 8/8/8/8/8/8/8/K7 w - - 0 1)'],
  ])('%s stops at its fault, and keeps the moves before', (text, expected) =>
    expect(told(text)).toEqual([expected]),
  );

  test('a game goes on past a draw that nobody claimed', () => {
    const [{ moves, fault }] = read(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(3)} e4`);
    expect([moves.length, fault]).toEqual([13, null]);
  });
});

describe('checkers', () => {
  const rulesAndMoves = (text) =>
    read(text).map(({ options }, index) => `${options?.rules} ${told(text)[index]}`);

  test.each([
    ['1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0', 'russian c3d4 f6e5 d4f6 g7e5'],
    ['1. сd4 fе5 2. d:f6 g×е5 2—0', 'russian c3d4 f6e5 d4f6 g7e5'],
    ['1. 11-15 24 - 19 2. 15x24 *', 'english f6e5 g3f4 e5g3'],
    ['1. 22-18 11-15 2. 18x11 1-1', 'russian c3d4 f6e5 d4f6'],
    ['[GameType "24,W,8,8,N1,1"] 1. 10-14 23-19 2. 14x23', 'spanish c3d4 f6e5 d4f6'],
    ['[Setup "1"]\r\n[FEN "W:B5-6,K7:W30,4."]\r\n1. 30-26', 'english c1d2'],
    ['[FEN "W:WKa1:Bc3,f6"] 1. a1:d4:h8', 'russian a1d4h8'],
    ['[FEN "W:WKa1:Bc3,f6"] 1. a1:e5:h8', 'russian a1e5h8'],
    ['1. 11-15 22-13', 'english f6e5 (illegal 1... 22-13)'],
    ['[GameType "20"] 1. 32-28', 'undefined (board 10×10)'],
    ['1. 32-28 18-23 2. 33-29 23x32 3. 37x28', 'undefined (board 10×10)'],
    ['[GameType "22"] 1. 21-17', 'undefined (variant Italian)'],
  ])('%j is read as %s', (text, expected) => expect(rulesAndMoves(text)).toEqual([expected]));

  test('a capture by its ends alone is refused where two ways lead there', () => {
    const setup = '[GameType "21"][FEN "W:W30:B26,25,18,17"]';
    expect(told(`${setup} 1. 30x14`)).toEqual(['(ambiguous 1... 30x14)']);
    expect(told(`${setup} 1. 30x23x14`)).toEqual(['c1e3c5']);
  });
});

describe('a file', () => {
  test.each([
    '[Event "a"]\n1. e4 e5 1-0\n[Event "b"]\n1. d4 d5 0-1',
    'Round 5-6\n[Event "a"]\n1. e4 e5\n[Event "b"]\n1. d4 d5',
    '1. e4 e5\n\nThe second game\n1. d4 d5',
    'e4 e5 1-0 d4 d5 0-1',
  ])('%j holds two games', (text) => expect(told(text)).toEqual(['e2e4 e7e5', 'd2d4 d7d5']));

  test.each(['(', '{'])('a %s that is never closed costs only the rest of its own game', (bracket) => {
    expect(told(`[Event "a"]\n1. e4 ${bracket} e5\n[Event "b"]\n1. d4 {fine} d5`)).toEqual([
      `e2e4 (unclosed 1... ${bracket})`,
      'd2d4 d7d5',
    ]);
  });

  test('tags keep their text, and those that are not known are left out', () => {
    const [sheet] = splitSheets(
      String.raw`[White "A \"B\" - \\"] [Black “Илья №1”] [Date "1950.??.??"] [Site "?"]`,
    );
    expect(['white', 'black', 'date', 'site'].map((name) => tagOf(sheet, name))).toEqual([
      'A "B" - \\',
      'Илья №1',
      '1950',
      undefined,
    ]);
  });

  test('one that is empty, too large or of too many games is refused', () => {
    const texts = ['Dear Vera,', ' '.repeat(MOST_BYTES + 1), '[A ""]'.repeat(MOST_SHEETS + 1)];
    expect(texts.map((text) => splitSheets(text).kind)).toEqual(['no-games', 'too-large', 'too-many']);
  });

  test.each([[chess, writePgn, {}], ...RULE_SET_IDS.map((rules) => [checkers, writePdn, { rules }])])(
    'what we write is read back (%#)',
    (game, write, options) => {
      for (const seed of range(8)) {
        const { moves, states } = playAtRandom(game, options, 0, seed);
        const [reading] = read(
          write({ options, moves, names: ['a', 'b'], result: null, date: '2026-03-08' }),
        );
        expect(reading).toMatchObject({ game: game.id, options, fault: null });
        const end = reading.moves.reduce((state, move) => game.applyMove(state, move), states[0]);
        expect(end.board).toEqual(states.at(-1).board);
      }
    },
  );

  test('no jumble of notation makes the reader throw', () => {
    const random = seededRandom(1);
    const bits = [
      ...'{}()[];<%*.-x:= \n',
      '1.',
      'e4',
      'Кр',
      'O-O',
      '11-15',
      'c3',
      '[FEN "',
      '"]',
      'W:W1:B',
      '/8',
      '[GameType "2',
    ];
    for (let run = 0; run < 3000; run++) {
      const sheets = splitSheets(
        range(14)
          .map(() => pick(random, bits))
          .join(''),
      );
      expect('kind' in sheets || sheets.every((sheet) => Array.isArray(reader(sheet).moves))).toBe(true);
    }
  });
});
