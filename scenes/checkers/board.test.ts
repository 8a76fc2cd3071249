import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { checkers } from '../../engine/turns/checkers/index.js';
import { REFUSALS } from '../../engine/turns/checkers/refusals.js';
import { positionAt } from '../../engine/turns/checkers/testing/positions.js';
import { checkersBoard } from './board.js';
import { HELP_DIAGRAMS } from './help-diagrams.js';

function accentsAt(fen, entered) {
  const view = positionAt('russian', fen);
  const accents = checkersBoard.accents({ view, legalMoves: checkers.legalMoves(view) }, entered);
  return accents.map(({ square, mark }) => `${mark} ${square}`);
}

test('pieces that can move are ringed, but for the one picked', () => {
  expect(accentsAt('W:Wa1,b2,g1:Bh8', [])).toEqual(['ring b2', 'ring g1']);
  expect(accentsAt('W:Wa1,b2,g1:Bh8', ['b2'])).toEqual(['ring g1']);
});

test('a piece that must jump stands out, and its victims are struck as it lands', () => {
  expect(accentsAt('W:Wc3,g1:Bd4,f6', [])).toEqual(['urgent c3']);
  expect(accentsAt('W:Wc3,g1:Bd4,f6', ['c3', 'e5'])).toEqual(['struck d4']);
});

test.each(['en', 'ru'])('every refusal and page of How to play has its words: %s', (language) => {
  const file = new URL(`../../assets/locales/${language}/checkers.json`, import.meta.url);
  const { refusals, help } = JSON.parse(readFileSync(file, 'utf8'));
  expect(Object.keys(refusals)).toEqual(Object.keys(REFUSALS));
  expect(new Set(Object.keys(help))).toEqual(
    new Set(
      Object.values(HELP_DIAGRAMS)
        .flat()
        .map(({ key }) => key),
    ),
  );
});
