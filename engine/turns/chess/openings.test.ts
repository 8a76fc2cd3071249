import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { openingOf } from '../openings.js';
import { chess } from './index.js';
import { OPENING_LINES } from './opening-lines.js';
import * as openings from './openings.js';
import { meaningsOf } from './written-moves.js';

function idAfter(line: string, options = {}) {
  const positions = [chess.createGame(options, 0)];
  for (const word of line.split(' ')) {
    const before = positions.at(-1);
    const moves = meaningsOf(word, before, false);
    expect([line, word, moves.length]).toEqual([line, word, 1]);
    positions.push(chess.applyMove(before, moves[0]));
  }
  const opening = openingOf(openings, positions);
  return opening && [opening.family, opening.variation].filter(Boolean).join('.');
}

test('every line is legal, and leads to a position that has no other name', () => {
  const lines = OPENING_LINES.flatMap(([id, ...each]) => each.map((line) => [line, id]));
  expect(lines.map(([line]) => [line, idAfter(line)])).toEqual(lines);
});

test('the words name these openings and no others', () => {
  const words = JSON.parse(readFileSync('assets/locales/en/chess-openings.json', 'utf8'));
  const named = Object.entries(words).flatMap(([family, names]) =>
    Object.keys(names).map((key) => (key === 'name' ? family : `${family}.${key}`)),
  );
  expect(named.sort()).toEqual(OPENING_LINES.map(([id]) => id).sort());
});

test.each([
  ['c4 e6 Nc3 Nf6 d4 Bb4', 'nimzoIndian'],
  ['Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5', 'sicilian.najdorf'],
  ['e4 d6 d4 Nf6 Nc3 g6 f4', 'pirc.austrian'],
  ['d4 e6 e4 d5 e5', 'french.advance'],
  ['d4 e6 e4 d5 Nc3', 'french'],
  ['d4 Nf6 c4 e6 Nf3 d5 Nc3 Be7', 'queensGambitDeclined'],
  ['Nf3 d5 d4 Nf6 c4 c6', 'slav'],
  ['Nf3 c5 e4', 'sicilian'],
  ['e4 e5 Bc4 Nf6 d3 Nc6 Nf3 Bc5', 'italian.pianissimo'],
  ['a3 a6', undefined],
])('%s is %s', (line, id) => expect(idAfter(line)).toBe(id));

test('a game at odds has no named opening', () => {
  expect(idAfter('e4 e5', { start: { odds: 'queen', helped: 1 } })).toBeUndefined();
});
