import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { checkers } from './checkers/index.js';
import { writePdn } from './checkers/pdn.js';
import { forcesOf } from './checkers/squares.js';
import { writeFen } from './chess/diagram.js';
import { chess } from './chess/index.js';
import { writePgn } from './chess/pgn.js';
import { computerMove } from './computer.js';
import { dominoes } from './dominoes/index.js';
import { dots } from './dots/index.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { gomoku } from './gomoku/index.js';
import { fairStartsFor, oddsOf, withSeatsSwapped } from './odds.js';
import { turnGames } from './registry.js';
import { moversView } from './testing/random-play.js';

const clock = { minutes: 3, increment: 2 };
const atOdds = (game, odds, helped, more = {}) =>
  game.parseOptions({ ...optionsFrom(game), ...more, start: { odds, helped } });
const begun = (game, ...rest) => game.createGame(atOdds(game, ...rest), 1);
const sheet = { moves: [], names: ['A', 'B'], result: null, date: '2026-01-02' };

describe.each(turnGames.filter((game) => game.fairStarts).map((game) => [game.id, game]))(
  '%s',
  (id, game) => {
    test('options without a start gain nothing', () => {
      expect(Object.keys(game.parseOptions({ ...optionsFrom(game), start: null }))).not.toContain('start');
      expect(oddsOf(optionsFrom(game))).toBeNull();
    });

    test('each fair start is kept, has words, and leaves a position that the computer can play', async () => {
      const computer = await loadPart(id, 'computer');
      const read = (language) =>
        JSON.parse(readFileSync(`assets/locales/${language}/${id}.json`, 'utf8')).odds;
      for (const words of [read('en'), read('ru')])
        expect(Object.keys(words)).toEqual(game.fairStarts.map((start) => start.id));
      for (const { id: odds } of game.fairStarts) {
        const options = atOdds(game, odds, 1, { clock });
        expect(oddsOf(game.parseOptions(withSeatsSwapped(options)))).toEqual({ odds, helped: 0 });
        const view = moversView(game, game.createGame(options, 1));
        expect(game.legalMoves(view)).toContainEqual(
          computerMove(computer, { view, level: 'easy', seed: 1, ply: 0 }),
        );
      }
    });

    test('a start that is not offered is refused by name', () => {
      expect(() => atOdds(game, 'toString', 0)).toThrow('The odds must be one of');
      expect(() => atOdds(game, game.fairStarts[0].id, 2)).toThrow('The helped seat must be');
    });
  },
);

test('chess gives a piece, and a rook takes its castling with it', () => {
  expect(writeFen(begun(chess, 'queen', 1))).toBe('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1');
  const FEN = '1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1';
  expect(writePgn({ ...sheet, options: atOdds(chess, 'rook', 0) })).toContain(`[FEN "${FEN}"]\n[SetUp "1"]`);
});

test('chess gives time only where there is a clock', () => {
  const options = atOdds(chess, 'fivefold-time', 1, { clock });
  expect(chess.clocksOf(options)).toEqual([clock, { minutes: 15, increment: 2 }]);
  expect(writePgn({ ...sheet, options })).toContain(
    '[BlackTimeControl "900+2"]\n[Termination "unterminated"]\n[TimeControl "?"]\n[WhiteTimeControl "180+2"]\n\n',
  );
  expect(fairStartsFor(chess.fairStarts, {})).toEqual(['pawn', 'knight', 'rook', 'queen']);
  expect(() => atOdds(chess, 'double-time', 1)).toThrow('The odds double-time need the option clock.');
});

test('checkers gives men from the back row', () => {
  expect([0, 1].map((seat) => forcesOf(begun(checkers, 'two-men', 1).board, seat).pieces)).toEqual([10, 12]);
  expect(writePdn({ ...sheet, options: atOdds(checkers, 'four-men', 0, { rules: 'english' }) })).toContain(
    '[FEN "B:W21,22,23,24,25,26,27,28,29,30,31,32:B5,6,7,8,9,10,11,12"]',
  );
});

test('Dots and Gomoku add to the helped side, and Dominoes to the penalty of the other', () => {
  expect(begun(dots, 'eight-dots', 1, { size: 10 }).board.replaceAll('.', '')).toBe('rrrrrrrr');
  expect(begun(gomoku, 'three-stones', 0).board.replaceAll('.', '')).toBe('bbb');
  expect(begun(dominoes, 'points-30', 0).totals).toEqual([0, 30]);
});
