import { expect, test } from '@jest/globals';
import { checkers } from '../../../engine/turns/checkers/index.js';
import { chess } from '../../../engine/turns/chess/index.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { SetupError } from '../../../engine/turns/setup-error.js';
import { editor as checkersEditor } from '../../../scenes/checkers/editor.js';
import { editor as chessEditor } from '../../../scenes/chess/editor.js';
import { Draft } from './draft.js';

function draftOf(game: GameDefinition, rules?: string) {
  const options = game.parseOptions({ rules });
  const refusals: string[] = [];
  const editor = game.id === 'chess' ? chessEditor : checkersEditor;
  const draft = new Draft(game, editor, options, game.createGame(options, 0), ({ fault }) =>
    refusals.push(fault),
  );
  return { draft, refusals };
}

/** The FEN that a text comes to, or its fault. */
function outcomeOf(text: string, game: GameDefinition = chess, rules?: string): string {
  const { draft } = draftOf(game, rules);
  draft.type(text);
  return draft.start.value instanceof SetupError ? draft.start.value.fault : draft.fen.value;
}

const RANKS = 'r3k3/8/8/8/3pP3/8/8/4K2R';

test.each([
  [`  ${RANKS}  b  Kq  e3  0  12\r\n`, 'b Kq e3 0 12'],
  [
    `[Date "2024/01/02"]\n[Site "https://example.org/a/b/c"]\n[FEN "${RANKS} b Kq - 3 12"]\n12... Kd7`,
    'b Kq - 3 12',
  ],
  [`https://example.org/analysis/standard/${RANKS}_b_Kq_-_0_12?color=black`, 'b Kq - 0 12'],
  [`https://example.org/analysis?fen=${encodeURIComponent(`${RANKS} b q - 0 12`)}&flip=1`, 'b q - 0 12'],
  [`${RANKS} b qK - bm Kd7; id "test 1";`, 'b Kq - 0 1'],
  [`FEN:\u00a0${RANKS.replaceAll('/', ' / ')}/ B – — 0 12.`, 'b - - 0 12'],
  [`${RANKS} w KQkq e3`, 'w Kq - 0 1'],
  [RANKS, 'w - - 0 1'],
])('the chess position in %j is found', (text, rest) => expect(outcomeOf(text)).toBe(`${RANKS} ${rest}`));

test.each([
  ['', 'form'],
  ['1. e4 e5 1/2-1/2', 'form'],
  ['W:Wa1:Bh8', 'form'],
  ['8/'.repeat(1001), 'long'],
  ['4k3/8/8/8/8/8/4K3 w', 'ranks'],
  ['4k3/8/8/8/8/8/8/8/4K3 w', 'ranks'],
  ['4k4/8/8/8/8/8/8/4K3 w', 'rank'],
  ['4k3/8/8/8/8/8/8/4К3 w', 'letter'],
  ['4k3/8/8/8/8/8/8/4K3 x', 'side'],
  ['8/8/8/8/8/8/8/4K3 w', 'kings'],
  ['P3k3/8/8/8/8/8/8/4K3 w', 'pawns'],
  ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w', 'army'],
  ['4k3/8/8/8/8/8/4R3/4K3 w', 'check'],
])('chess refuses text %# by name', (text, fault) => expect(outcomeOf(text)).toBe(fault));

test.each([
  ['russian', '[FEN "w:wka1, с3:bf6,kh8:H0:F1"]', 'W:Wc3,Ka1:BKh8,f6'],
  ['english', 'B:B1–3:W30,K32.', 'B:W30,K32:B1,2,3'],
  ['spanish', 'W:W1:B32', 'W:W1:B32'],
  ['russian', 'W:W31-50:B1-20', 'square'],
  ['russian', 'W:Wa1:Ba1', 'twice'],
  ['english', 'W:W17-32:B1', 'men'],
  ['russian', 'W:Wa1:B', 'noPieces'],
  ['russian', RANKS, 'form'],
])('%s checkers reads %j as %s', (rules, text, outcome) =>
  expect(outcomeOf(text, checkers, rules)).toBe(outcome),
);

test('castling follows the king and rooks, and one pawn at a time may be taken en passant', () => {
  const { draft } = draftOf(chess);
  expect(draft.start.value).toMatchObject({ options: {} });
  draft.carry('h1', null);
  expect(draft.fen.value).toContain(' w Qkq - ');
  draft.place('h1', { seat: 0, kind: 'r' });
  expect(draft.fen.value).toContain(' w KQkq - ');
  draft.type('4k3/8/8/2pPp3/8/8/8/4K3 w');
  for (const right of draft.editor.rightsIn(draft.arrangement.value)) draft.toggle(right);
  expect(draft.start.value).toMatchObject({ state: { enPassant: 'e6' } });
  draft.change({ toMove: 1 });
  expect(draft.fen.value).toContain(' b - - ');
});

test('a checker is crowned on the far rank, and kept off a light square and out of a full army', () => {
  const { draft, refusals } = draftOf(checkers, 'spanish');
  const man = { seat: 0, kind: 'man' } as const;
  draft.carry('a1', 'a4');
  draft.place('b4', man);
  expect(refusals).toEqual(['lightSquare', 'men']);
  draft.clear();
  draft.place('b8', man);
  draft.place('c5', { ...man, seat: 1 });
  expect(draft.start.value).toMatchObject({ options: { rules: 'spanish', start: { fen: 'W:WKb8:Bc5' } } });
});
