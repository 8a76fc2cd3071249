import { describe, expect, test } from '@jest/globals';
import { readClock } from '../clock.js';
import { act, enforceClock, openMatch } from '../referee.js';
import { chess } from './index.js';
import { REFUSALS } from './refusals.js';
import { OPENING_FEN, stateFromFen } from './state.js';
import { FOOLS_MATE, movesIn, play } from './testing/play.js';

const fenOf = (placement, rest = 'w - - 0 1') => `${placement} ${rest}`;
const CASTLES = fenOf('r3k2r/8/8/8/8/8/8/R3K2R', 'w KQkq - 0 1');
const PROMOTES = fenOf('1n2k3/P7/8/8/8/8/8/4K3');
const drawnBy = (reason) => ({ kind: 'finished', winner: null, reason });
const lastSan = (moves, fen) => play(moves, fen).feed.at(-1).san;

describe('the shapes that the TV reads', () => {
  test('the board runs from a1 to h8', () => {
    expect(play('e2e4').state).toMatchObject({
      board: `RNBQKBNRPPPP.PPP${'.'.repeat(12)}P${'.'.repeat(19)}pppppppprnbqkbnr`,
      toMove: 1,
      check: false,
      moves: [{ from: 'e2', to: 'e4' }],
      status: { kind: 'playing', turn: 1 },
    });
  });

  test('an event has its move number, its notation and five flags', () => {
    const { state, feed } = play(FOOLS_MATE);
    expect(feed.map(({ by, number }) => `${by}:${number}`)).toEqual(['0:1', '1:1', '0:2', '1:2']);
    expect(feed[3]).toStrictEqual({
      ...{ by: 1, kind: 'move', number: 2, san: 'Qh4#' },
      ...{ capture: false, castle: false, promotion: false, check: true, mate: true },
    });
    expect(state).toMatchObject({
      check: true,
      status: { kind: 'finished', winner: 1, reason: 'checkmate' },
    });
  });

  test('all four promotions are listed, and no other move has the field', () => {
    const listed = chess.legalMoves(stateFromFen(PROMOTES));
    expect(listed.filter(({ to }) => to === 'a8')).toEqual(movesIn('a7a8q a7a8r a7a8b a7a8n'));
    expect(listed.find(({ to }) => to === 'e2')).toStrictEqual({ from: 'e1', to: 'e2' });
  });
});

describe('special moves', () => {
  test('castling moves the rook too', () => {
    const { state, feed } = play('e1g1 e8c8', CASTLES);
    expect([state.board.slice(0, 8), state.board.slice(56)]).toEqual(['R....RK.', '..kr...r']);
    expect(feed).toMatchObject([
      { san: 'O-O', castle: true },
      { san: 'O-O-O', castle: true },
    ]);
  });

  test('a rook that moves or is taken ends castling on its wing', () => {
    expect(play('a1a8', CASTLES).state.castling).toBe('Kk');
  });

  test('the rook may cross an attacked square', () => {
    expect(lastSan('e1c1', fenOf('1r2k3/8/8/8/8/8/8/R3K3', 'w Q - 0 1'))).toBe('O-O-O');
  });

  test('en passant takes the pawn beside, and only at once', () => {
    const opening = 'e2e4 a7a6 e4e5 d7d5';
    const { state, feed } = play(`${opening} e5d6`);
    expect([feed[4].san, feed[4].capture, state.taken, state.board[35]]).toEqual(['exd6', true, 'p', '.']);
    expect(() => play(`${opening} h2h3 h7h6 e5d6`)).toThrow('only to take');
  });

  test('a pawn becomes the piece that is asked for', () => {
    const { state, feed } = play('a7b8r', PROMOTES);
    expect(state.board[57]).toBe('R');
    expect(feed[0]).toMatchObject({
      san: 'axb8=R+',
      capture: true,
      promotion: true,
      check: true,
      mate: false,
    });
  });
});

test.each([
  ['Nbd2', 'b1d2', '4k3/8/8/8/8/8/8/1N2KN2'],
  ['R1a3', 'a1a3', '4k3/8/8/R7/8/8/8/R3K3'],
  ['Qa1c3', 'a1c3', '6k1/8/8/8/8/Q7/8/Q1Q1K3'],
  ['Nc3', 'b1c3', '4r1k1/8/8/8/8/8/4N3/1N2K3'],
])('%s names as much of its origin as legal moves make necessary', (san, move, placement) => {
  expect(lastSan(move, fenOf(placement))).toBe(san);
});

describe('draws', () => {
  const shuffle = 'g1f3 g8f6 f3g1 f6g8';

  test('stalemate', () => {
    expect(play('c5b6', fenOf('k7/8/8/2Q5/8/8/8/K7')).state.status).toEqual(drawnBy('stalemate'));
  });

  test('the third time that a position stands', () => {
    expect(play(`${shuffle} g1f3 g8f6 f3g1`).state.status.kind).toBe('playing');
    expect(play(`${shuffle} ${shuffle}`).state.status).toEqual(drawnBy('repetition'));
  });

  test('a position with other castling rights is another position', () => {
    const walk = 'e1e2 e8e7 e2e1 e7e8';
    expect(play(`${walk} ${walk}`, CASTLES).state.status.kind).toBe('playing');
  });

  test('en passant makes a position different only if it can be played', () => {
    const moves = 'd7d5 h1h2 h8h7 h2h1 h7h8 h1h2 h8h7 h2h1 h7h8';
    const endOf = (placement) => play(moves, fenOf(placement, 'b - - 0 1')).state.status;
    expect(endOf('k6r/3p4/8/4P3/8/8/8/4K2R').kind).toBe('playing');
    expect(endOf('k3r2r/3p4/8/4P3/8/8/8/4K2R')).toEqual(drawnBy('repetition'));
  });

  test('the hundredth quiet ply, unless it mates', () => {
    const after = (move, plies) =>
      play(move, fenOf('7k/R7/6K1/8/8/8/P7/8', `w - - ${plies} 80`)).state.status;
    expect(after('a7b7', 98).kind).toBe('playing');
    expect(after('a7b7', 99)).toEqual(drawnBy('fifty-moves'));
    expect(after('a2a3', 99).kind).toBe('playing');
    expect(after('a7a8', 99).reason).toBe('checkmate');
  });

  test.each([
    ['4k3/8/8/8/8/8/8/4K3', true],
    ['4k3/8/8/8/8/8/8/4KN2', true],
    ['4kb2/8/8/8/8/8/8/2B1K3', true],
    ['4kb2/8/8/8/8/8/8/4KB2', false],
    ['4kn2/8/8/8/8/8/8/4KN2', false],
    ['4k3/8/8/8/8/8/8/1N2KN2', false],
    ['4k3/8/8/8/8/8/P7/4K3', false],
  ])('%s has too little to mate with: %s', (placement, isDrawn) => {
    expect(stateFromFen(fenOf(placement)).status).toEqual(
      isDrawn ? drawnBy('material') : { kind: 'playing', turn: 0 },
    );
  });
});

describe('refusals', () => {
  const castling = (placement) => fenOf(placement, 'w KQ - 0 1');
  const cases = [
    ['no-piece', 'e4e5'],
    ['not-yours', 'e7e5'],
    ['own-piece', 'd1d2'],
    ['own-piece', 'e2e2'],
    ['pawn-way', 'e2e5'],
    ['pawn-way', 'e2e3 a7a6 e3e5'],
    ['knight-way', 'g1g3'],
    ['bishop-way', 'c1c3'],
    ['rook-way', 'a1c3'],
    ['queen-way', 'd1e3'],
    ['king-way', 'e1e3'],
    ['blocked', 'a1a3'],
    ['blocked', 'g1f3 a7a6 f2f4'],
    ['pawn-blocked', 'e2e4 e7e5 e4e5'],
    ['nothing-to-take', 'e2d3'],
    ['in-check', 'e2e4 f7f6 d1h5 a7a6'],
    ['into-check', 'e1d1', fenOf('3rk3/8/8/8/8/8/8/4K3')],
    ['pinned', 'e2c3', fenOf('4r1k1/8/8/8/8/8/4N3/4K3')],
    ['pinned', 'd7d5 e5d6', fenOf('4k3/3p4/8/K3P2r/8/8/8/8', 'b - - 0 1')],
    ['castle-moved', 'h1h2 h8h7 h2h1 h7h8 e1g1', CASTLES],
    ['castle-blocked', 'e1g1'],
    ['castle-blocked', 'e1c1', castling('4k3/8/8/8/8/8/8/RN2K2R')],
    ['castle-in-check', 'e1g1', castling('4r1k1/8/8/8/8/8/8/R3K2R')],
    ['castle-attacked', 'e1g1', castling('5rk1/8/8/8/8/8/8/R3K2R')],
    ['castle-attacked', 'e1g1', castling('k5r1/8/8/8/8/8/8/R3K2R')],
    ['promotion-needed', 'a7a8', PROMOTES],
    ['promotion-refused', 'e2e4q'],
  ].map(([reason, moves, fen = OPENING_FEN]) => ({ reason, moves, fen }));

  test.each(cases)('$reason: $moves', ({ reason, moves, fen }) => {
    const message = expect.stringContaining(REFUSALS[reason]);
    expect(() => play(moves, fen)).toThrow(expect.objectContaining({ reason, message }));
  });

  test('every reason has a case', () => {
    expect(new Set(cases.map(({ reason }) => reason))).toEqual(new Set(Object.keys(REFUSALS)));
  });

  test('a bad square, promotion or clock is named', () => {
    expect(() => chess.parseMove({ from: 'e2', to: 'e9' })).toThrow('"to" must be a square');
    expect(() => chess.parseMove({ from: 'a7', to: 'a8', promotion: 'k' })).toThrow('q, r, b, n');
    expect(() => chess.parseOptions({ clock: { minutes: 0, increment: 0 } })).toThrow('from 1 to 180');
  });
});

describe('clocks', () => {
  test('a game is untimed unless it asks', () => {
    expect(chess.parseOptions({})).toStrictEqual({});
    expect(chess.clocksOf({})).toBeNull();
  });

  test('first moves are free, every move earns the increment, and a fallen flag loses', () => {
    let match = openMatch(chess, { clock: { minutes: 3, increment: 2 } }, 0, 0);
    movesIn('e2e4 e7e5 g1f3').forEach((move, ply) => {
      match = act(match, ply % 2, { kind: 'move', move }, (ply + 1) * 10_000);
    });
    expect(readClock(match, 30_000)).toMatchObject({ left: [174_000, 182_000], running: 1 });
    expect(enforceClock(match, 212_000).state.status).toEqual({
      kind: 'finished',
      winner: 0,
      reason: 'timeout',
    });
  });

  test.each([
    ['4k3/8/8/8/8/8/8/Q3K3', null],
    ['4kn2/8/8/8/8/8/8/4K3', null],
    ['4kb2/8/8/8/8/8/8/R3K3', null],
    ['4kb2/8/8/8/8/8/8/Q3K3', null],
    ['4kb2/8/8/8/8/8/8/R1B1K3', null],
    ['1b2kb2/8/8/8/8/8/8/R3K3', null],
    ['4kn2/8/8/8/8/8/8/QQ2K3', null],
    ['4kn2/8/8/8/8/8/8/R3K3', 1],
    ['4kn2/8/8/8/8/8/8/Q1B1K3', 1],
    ['4kb2/8/8/8/8/8/8/4KB2', 1],
    ['4kb2/8/8/8/8/8/8/1N2K3', 1],
    ['4kb2/8/8/8/8/8/P7/4K3', 1],
    ['2b1kb2/8/8/8/8/8/8/4K3', 1],
    ['1n2kb2/8/8/8/8/8/8/4K3', 1],
    ['4kn2/8/8/8/8/8/P7/4K3', 1],
    ['4k3/p7/8/8/8/8/8/4K3', 1],
    ['1n2kn2/8/8/8/8/8/8/4K3', 1],
  ])('when White runs out of time in %s, the winner is %s', (placement, winner) => {
    expect(chess.timeoutWinner(stateFromFen(fenOf(placement)), { seat: 0 })).toBe(winner);
  });

  test.each([
    ['4kb2/8/8/8/8/8/8/R3K3', 1],
    ['4k3/8/8/8/8/8/8/R3K3', null],
  ])('a flag that fell in %s under the former rule keeps its winner, %s', (placement, winner) => {
    expect(chess.timeoutWinner(stateFromFen(fenOf(placement)), { seat: 0, formerRule: true })).toBe(winner);
  });
});
