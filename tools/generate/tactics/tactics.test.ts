import { describe, expect, test } from '@jest/globals';
import { at, range } from '../../../engine/core/lists.js';
import { setsOf } from '../../../engine/puzzles/sets.js';
import { shippedSet } from '../../../engine/puzzles/testing/shipped.js';
import { faultIn, findsInGame, subjects } from './searches.js';
import { fingerprintsOf, type TacticEntry } from './sets.js';
import { lastOf, pliesOf, type Subject } from './subject.js';

const [chess, russian] = [at(subjects, 0), at(subjects, 1)];

const lineOf = ({ game }: Subject, fen: string, moves: string) =>
  pliesOf(game, game.parsePuzzle({ fen, moves, themes: [], grade: 0 })).slice(1);

describe.each(subjects)('the shipped $game.id', (subject) => {
  const { game } = subject;
  const sets = setsOf(game).map(({ id }) => shippedSet(game.id, id) as TacticEntry[]);

  test('fill their sets, and the levels run from easy to hard', () => {
    expect(sets.map(({ length }) => length)).toEqual(setsOf(game).map(({ count }) => count));
    const grades = sets.slice(0, game.levels.length).flatMap((set) => set.map(({ puzzle }) => puzzle.grade));
    expect(grades).toEqual([...grades].sort((first, second) => first - second));
  });

  test('are legal, all different, true to their themes, and end in a win or a lead', () => {
    const fingerprints = sets.flat().flatMap((entry) => {
      const stored = entry.puzzle;
      const [lead, ...line] = pliesOf(game, game.parsePuzzle(stored));
      const { after } = lastOf(line);
      const isWon =
        after.status.kind === 'finished'
          ? after.status.winner !== null
          : subject.leadIn(after) <= -subject.plainGain;
      const isChoice = lead !== undefined && !subject.isObvious(lead, at(line, 0));
      expect({ ...stored, themes: subject.themesOf(line), isWon, isChoice }).toEqual({
        ...stored,
        isWon: true,
        isChoice: true,
      });
      return fingerprintsOf(subject, entry, line);
    });
    expect(new Set(fingerprints).size).toBe(fingerprints.length);
    expect(new Set(sets.flat().flatMap(({ puzzle }) => puzzle.themes))).toEqual(new Set(game.themes));
  });
});

test.each([
  ['fork endgame', '4k3/6p1/r2p3p/1N6/3PK3/5P2/8/8 b - - 0 1', 'h6h5 b5c7 e8e7 c7a6'],
  ['skewer endgame', '8/7p/8/r2k4/8/6R1/3K4/8 b - - 0 1', 'h7h6 g3g5 d5e4 g5a5'],
  ['pin endgame', '4k3/p7/3p4/4n3/8/8/5P2/4R1K1 b - - 0 1', 'a7a6 f2f4 e8d7 f4e5'],
  ['discoveredAttack endgame', '8/p7/8/6k1/2BK4/8/4R3/5r2 b - - 0 1', 'a7a6 e2g2 g5f6 c4f1'],
  ['removeDefender endgame', '6k1/p4pp1/5n2/3b2B1/8/8/8/3R2K1 b - - 0 1', 'a7a6 g5f6 g7f6 d1d5'],
  ['trappedPiece endgame', '4k3/7p/8/8/8/8/bPP5/2K4R b - - 0 1', 'h7h6 b2b3 h6h5 c1b2 e8e7 b2a2'],
  ['hangingPiece endgame', '4k3/8/8/8/1n6/8/8/3RK3 b - - 0 1', 'b4d5 d1d5'],
  [
    'mateIn2 backRank sacrifice',
    'r5k1/p1p2ppp/2p2q2/4R3/6b1/4Q3/r2N1PPP/4R1K1 b - - 3 18',
    'a8d8 e5e8 d8e8 e3e8',
  ],
])('a line of chess is known as %s', (themes, fen, moves) => {
  expect(chess.themesOf(lineOf(chess, fen, moves))).toEqual(expect.arrayContaining(themes.split(' ')));
});

test('the proof refuses a move that does not win, and one that is not alone in winning', () => {
  const fork = '2k4r/pp3ppp/5b2/5N2/1P1pR3/2r5/P4PPP/1K1R4 b - - 2 23';
  expect(faultIn(chess, lineOf(chess, fork, 'c3c4 f5d6 c8d7 d6c4'), 3)).toBeNull();
  expect(faultIn(chess, lineOf(chess, fork, 'c3c4 h2h3'), 3)).toBe('h2h3 is not the only move that wins.');
  expect(faultIn(chess, lineOf(chess, fork, 'h8d8 h2h3'), 3)).toBe('h2h3 does not win.');
});

test('the proof refuses a capture that can be made either way round', () => {
  const ring = lineOf(at(subjects, 2), 'B:WKd2,c1,e1:Bb8,c3,e3,c5,e5', 'b8-a7 d2-b4-d6-f4-d2');
  expect(faultIn(at(subjects, 2), ring, 1)).toContain('is not the only move');
});

test('a seed gives the same finds each time, and they are legal', () => {
  const mine = () => range(2).flatMap((index) => findsInGame(russian, 1, index));
  const finds = mine();
  expect(finds.map(({ fen, moves }) => lineOf(russian, fen, moves).length % 2)).toContain(1);
  expect(mine()).toEqual(finds);
});
