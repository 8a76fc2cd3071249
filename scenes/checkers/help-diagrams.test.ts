import { expect, test } from '@jest/globals';
import { checkers } from '../../engine/turns/checkers/index.js';
import { positionAt, spell } from '../../engine/turns/checkers/testing/positions.js';
import { HELP_DIAGRAMS } from './help-diagrams.js';

const pages = Object.entries(HELP_DIAGRAMS).flatMap(([rules, diagrams]) =>
  diagrams.map((diagram) => ({ rules, ...diagram })),
);

test.each(pages)('$rules: the picture of $key tells the truth', ({ rules, fen, shown, barred }) => {
  const legal = checkers.legalMoves(positionAt(rules, fen)).map(spell);
  expect([...shown, ...barred].filter((move) => legal.includes(move))).toEqual(shown);
  expect([fen, ...shown, ...barred].join()).not.toMatch(/[a-h][1-3]/);
});
