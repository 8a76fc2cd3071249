import { describe, expect, test } from '@jest/globals';
import { pick, seededRandom } from '../../core/random.js';
import { moveOf, positionAt } from '../checkers/testing/positions.js';
import { stateFromFen } from '../chess/state.js';
import { turnOf } from '../contract.js';
import { hungBy } from './dangers.js';
import { optionsFrom } from '../form-options.js';
import { loadPart } from '../games.js';
import { readDiagram } from '../lessons/on-crossings.js';
import { createGame } from '../moonrace/rules.js';
import { gamesWith } from '../registry.js';
import { playStep } from '../step.js';

async function askerFor(id) {
  const [game, dangers] = await Promise.all([loadPart(id, 'rules'), loadPart(id, 'dangers')]);
  return {
    hung: (view, move) => hungBy(game, dangers, view, move),
    marked: (view) => [...new Set(dangers.threatsIn(view).flatMap(({ victims }) => victims))].sort(),
  };
}

const [chess, checkers, dots, gomoku, moonrace] = await Promise.all(
  ['chess', 'checkers', 'dots', 'gomoku', 'moonrace'].map(askerFor),
);

describe('chess', () => {
  const hung = (fen, move) => chess.hung(stateFromFen(fen), { from: move.slice(0, 2), to: move.slice(2) });

  test.each([
    ['a queen put before a pawn', '4k3/8/4p3/8/8/8/8/3QK3 w - - 0 1', 'd1d5', 'capture', 'e6 d5', 'd5'],
    ['a queen given for a pawn', '4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1', 'd1d5', 'capture', 'e6 d5', 'd5'],
    ['a knight left under attack', '4k3/8/8/8/1p6/2N5/7P/4K3 w - - 0 1', 'h2h3', 'capture', 'b4 c3', 'c3'],
    ['a pawn lost en passant', '4k3/8/8/8/1p6/8/P7/4K3 w - - 0 1', 'a2a4', 'capture', 'b4 a3', 'a4'],
    ['a mate allowed', '1r4k1/8/8/8/8/8/5PPP/R5K1 w - - 0 1', 'a1a7', 'mate', 'b8 b1', 'g1'],
  ])('asks about %s', (_, fen, move, kind, route, victim) => {
    expect(hung(fen, move)).toEqual({ kind, by: 1, route: route.split(' '), victims: [victim] });
  });

  test.each([
    ['a fair exchange', '4k3/8/4p3/3n4/8/2N5/7P/4K3 w - - 0 1', 'c3d5'],
    ['an offer of one', '3rk3/8/8/8/4P3/8/8/3RK3 w - - 0 1', 'd1d5'],
    ['a mate that leaves the queen attacked', '6k1/5ppp/8/8/1p6/2Q5/8/R3K3 w - - 0 1', 'a1a8'],
    ['a sacrifice that mates next', '2r3k1/5ppp/8/8/8/8/4Q3/4R1K1 w - - 0 1', 'e2e8'],
    ['a fork, from which no move saves the rook', '4k3/8/8/8/8/8/2n4P/R3K3 w - - 0 1', 'e1f1'],
  ])('lets pass %s', (_, fen, move) => expect(hung(fen, move)).toBeNull());

  test('marks a piece that would be lost, also beside a check, and none that is guarded', () => {
    expect(chess.marked(stateFromFen('3rk3/8/8/8/1p1P4/2N1P3/8/4K3 w - - 0 1'))).toEqual(['c3']);
    expect(chess.marked(stateFromFen('4k3/8/8/8/8/8/2n4P/R3K3 w - - 0 1'))).toEqual(['a1']);
  });
});

describe('checkers', () => {
  const hung = (fen, move) => checkers.hung(positionAt('russian', fen), moveOf(move));

  test('asks about a man given for nothing', () => {
    expect(hung('W:We3,a1:Bc5,b6', 'e3 d4')).toMatchObject({ route: ['c5', 'e3'], victims: ['d4'] });
  });

  test.each([
    ['an exchange', 'W:We3,f2,g1:Bc5,b6', 'e3 d4'],
    ['one given for two', 'W:Wc3,e3,f2,g1:Bc5,e5', 'e3 d4'],
    ['the only move', 'W:Wa3:Bc5,d6', 'a3 b4'],
  ])('lets pass %s', (_, fen, move) => expect(hung(fen, move)).toBeNull());

  test('marks a man behind another only where men jump backwards', () => {
    expect(checkers.marked(positionAt('russian', 'W:Wd4:Bc3'))).toEqual(['d4']);
    expect(checkers.marked(positionAt('english', 'W:Wd4:Bc3'))).toEqual([]);
  });
});

test('Dots asks about a dot left to be ringed or put in a house, unless one is lost anyway', () => {
  const sheet = (diagram) => ({ ...readDiagram(diagram).position, target: null, score: [0, 0] });
  const nearlyRinged = sheet('..... ..r.. .rb.. ..r.. .....');
  expect(dots.marked(nearlyRinged)).toEqual(['2,2']);
  expect(dots.hung(nearlyRinged, { x: 0, y: 0 })).toMatchObject({ kind: 'ring', route: ['3,2'] });
  expect(dots.hung(nearlyRinged, { x: 3, y: 2 })).toBeNull();
  expect(dots.hung(sheet('..... ..r.. .r.r. ..r.. .....'), { x: 2, y: 2 })).toMatchObject({ kind: 'house' });
  const twice = sheet('....... ....... ..r.r.. .rbrbr. ....... ....... .......');
  expect(dots.hung(twice, { x: 0, y: 0 })).toBeNull();
});

test('Gomoku asks about a four or an open three left alone, but not when the game is won or lost anyway', () => {
  const board = (row, own = '.......') =>
    readDiagram(`....... ${row} ....... ....... ${own} ....... .......`).position;
  const corner = { x: 6, y: 6 };
  expect(gomoku.hung(board('bwwww..'), corner)).toMatchObject({ kind: 'five', route: ['5,1'] });
  expect(gomoku.hung(board('..www..'), corner)).toMatchObject({ helpers: ['2,1', '3,1', '4,1'] });
  expect(gomoku.hung(board('..www..', 'bbb....'), { x: 3, y: 4 })).toBeNull();
  expect(gomoku.hung(board('bwwww..', 'bbbb...'), { x: 4, y: 4 })).toBeNull();
  expect(gomoku.hung(board('.wwww..'), corner)).toBeNull();
});

test('Moon Race asks about a rocket that stops in front of a rival, if the other could fly', () => {
  const rolled = (own) => ({
    ...createGame({ players: 2, rockets: 2 }),
    rockets: [own, [4, -1]],
    die: 5,
    due: 'fly',
  });
  const fly = { kind: 'fly', rocket: 1 };
  expect(moonrace.hung(rolled([3, 22]), fly)).toMatchObject({ route: ['rival:1:0', 'rocket:1'] });
  expect(moonrace.hung(rolled([-1, 22]), fly)).toBeNull();
  expect(moonrace.marked(rolled([3, 27]))).toEqual(['rocket:1']);
});

test.each(gamesWith('dangers'))('in random $id, every threat is another seat’s', async (game) => {
  const dangers = await loadPart(game.id, 'dangers');
  const random = seededRandom(3);
  let state = game.createGame(optionsFrom(game), 1);
  for (let ply = 0, seat = turnOf(state); ply < 40 && seat !== null; ply++, seat = turnOf(state)) {
    const move = pick(random, game.legalMoves(state, seat));
    const threats = [...dangers.threatsIn(state), hungBy(game, dangers, state, move)];
    expect(threats.filter((threat) => threat?.by === seat)).toEqual([]);
    ({ state } = playStep(game, state, { seat, move, seed: 1, ply }));
  }
});
