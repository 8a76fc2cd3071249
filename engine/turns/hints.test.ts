import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { seededRandom } from '../core/random.js';
import { moveOf, positionAt } from './checkers/testing/positions.js';
import { stateFromFen } from './chess/state.js';
import { turnOf } from './contract.js';
import { dominoes } from './dominoes/index.js';
import { dots } from './dots/index.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { gomoku } from './gomoku/index.js';
import { hintFor } from './hint.js';
import { gamesWith } from './registry.js';
import { starbattle } from './starbattle/index.js';
import { anyLegalMove, moversView, playAtRandom, spreadOver } from './testing/random-play.js';
import { otherSide } from './two-seats.js';

const wordsOf = (language, id) => JSON.parse(readFileSync(`assets/locales/${language}/${id}.json`, 'utf8'));

async function reason(id, view, move) {
  const found = (await loadPart(id, 'hints')).reasonFor(view, move);
  return found && [found.key, ...Object.values(found.values ?? {})].join(' ');
}

describe.each(gamesWith('hints').map((game) => [game.id, game]))('%s', (id, game) => {
  const { states, moves } = playAtRandom(game, optionsFrom(game), 7, 7);

  test('a hint is a legal move, found from the view alone', async () => {
    const state = states[8];
    const { move } = hintFor(
      await loadPart(id, 'computer'),
      await loadPart(id, 'hints'),
      moversView(game, state),
      8,
    );
    expect(game.legalMoves(moversView(game, state))).toContainEqual(move);
  });

  test('the reasons met in a game have words in English and Russian', async () => {
    const { reasonFor } = await loadPart(id, 'hints');
    const reasons = spreadOver(moves.length, 40).flatMap(
      (ply) => reasonFor(moversView(game, states[ply]), moves[ply]) ?? [],
    );
    expect(reasons.length).toBeGreaterThan(0);
    for (const words of [wordsOf('en', id), wordsOf('ru', id)]) {
      for (const { key, values } of reasons)
        expect(words).toHaveProperty(`hints.${key}${values ? '_other' : ''}`);
    }
  });
});

test.each([
  ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'a1a8', 'mate'],
  ['7k/8/8/8/8/8/R7/1R2K3 w - - 0 1', 'a2a7', 'mateNext'],
  ['r3k3/8/8/8/8/8/6B1/4K3 w - - 0 1', 'g2a8', 'wins.r'],
  ['r3k3/8/1n6/8/8/8/6B1/4K3 w - - 0 1', 'g2a8', 'goodTrade'],
  ['r3k3/8/1n6/8/8/8/8/R3K3 w - - 0 1', 'a1a8', 'trade'],
  // The pawn is guarded, and the rook is taken at the price of mate.
  ['4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1', 'd1d5', null],
  ['r3r1k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1', 'a1a7', null],
  ['4k3/8/8/4p3/3N4/8/P7/4K3 w - - 0 1', 'd4b3', 'saves.n'],
  ['4k3/8/8/4p3/3N4/8/P7/4K3 w - - 0 1', 'a2a3', null],
  ['4r1k1/8/8/8/8/8/5PPP/6K1 w - - 0 1', 'h2h3', 'stopsMate'],
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'g1f3', 'develops.n'],
])('chess: in %s, %s is %s', async (fen, move, expected) => {
  expect(await reason('chess', stateFromFen(fen), { from: move.slice(0, 2), to: move.slice(2) })).toBe(
    expected,
  );
});

test.each([
  ['W:Wc3,a1:Bd4,f6,b8', 'c3 e5 g7', 'gains 2'],
  ['W:Wc3:Bd4', 'c3 e5', 'wins'],
  ['W:Wc7,a1:Bh6', 'c7 d8', 'crowns'],
  ['W:Wd4,a1:Be5,f6', 'd4 c5', 'saves 1'],
  ['W:Wd4,a1:Be5,f6', 'a1 b2', null],
])('checkers: in %s, %s is %s', async (fen, path, expected) => {
  expect(await reason('checkers', positionAt('russian', fen), moveOf(path))).toBe(expected);
});

const crossing = (digits) => ({ x: Number(digits[0]), y: Number(digits[1]) });

test.each(
  [
    [dots, '54 55 45 00 65 99', '56', 'captures 1'],
    [dots, '54 55 45 00 65', '56', 'saves 1'],
    [dots, '54 55 45 00 65', '99', null],
    [dots, '54 55 45 00', '65', 'threatens 1'],
    [gomoku, '35 00 45 09 55 90 65 99', '75', 'five'],
    [gomoku, '35 25 45 09 55 90 65', '75', 'blocksFour'],
    [gomoku, '35 00 45 09 55 90', '65', 'twoFives'],
    [gomoku, '35 25 45 09 55 90', '65', 'four'],
    [gomoku, '35 00 45 09 55', '65', 'blocksThree'],
    [gomoku, '35 00 45 09 55', '75', null],
    [gomoku, '35 00 45 09', '55', 'openThree'],
  ].map((row) => [row[0].id, ...row.slice(1), row[0]]),
)('%s: after %s, %s is %s', async (id, played, move, expected, game) => {
  const first = game.createGame(optionsFrom(game), 0);
  const state = played.split(' ').reduce((before, digits) => game.applyMove(before, crossing(digits)), first);
  expect(await reason(id, state, crossing(move))).toBe(expected);
});

test('dominoes: "they have no fives" is true of the tiles that they really hold', async () => {
  const { reasonFor } = await loadPart('dominoes', 'hints');
  let claims = 0;
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    for (const state of playAtRandom(dominoes, { target: 101 }, seed, seed).states) {
      const view = moversView(dominoes, state);
      for (const move of dominoes.legalMoves(view)) {
        const [key, number] = reasonFor(view, move)?.key.split('.') ?? [];
        if (key !== 'lacks') continue;
        claims++;
        expect(state.held[otherSide(turnOf(state))].flat()).not.toContain(Number(number));
      }
    }
  }
  expect(claims).toBeGreaterThan(10);
});

test('star battle: after a hit on a long craft, the hint lies beside it', async () => {
  const random = seededRandom(3);
  const deploy = (state) =>
    starbattle.applyMove(state, anyLegalMove(starbattle, moversView(starbattle, state), random));
  const deployed = deploy(deploy(starbattle.createGame(optionsFrom(starbattle), 0)));
  const [{ x, y }] = deployed.sectors[otherSide(turnOf(deployed))].vessels;
  const view = moversView(starbattle, starbattle.applyMove(deployed, { kind: 'shoot', x, y }));
  const { move, reason } = hintFor(
    await loadPart('starbattle', 'computer'),
    await loadPart('starbattle', 'hints'),
    view,
    3,
  );
  expect([Math.abs(move.x - x) + Math.abs(move.y - y), reason.key]).toEqual([1, 'nextToHit']);
});
