import { describe, expect, test } from '@jest/globals';
import { affordableMs, deadlineOf, excuseTime, readClock } from './clock.js';
import { canOffer } from './offers.js';
import { act, enforceClock, openMatch } from './referee.js';
import { restoreMatch, storeMatch } from './replay.js';
import { dots } from './dots/index.js';

const OPTIONS = { size: 10 };
const control = { minutes: 1, increment: 2 };
const timed = { ...dots, clocksOf: () => [control, { ...control, minutes: 3 }] };
const secretive = { ...dots, viewFor: (state) => state };
const refusal = (reason) => expect.objectContaining({ reason });

/** Plays the next free point for whoever is to move, once at each time. */
const playAt = (match, ...times) =>
  times.reduce(
    (before, now) =>
      act(before, before.state.status.turn, { kind: 'move', move: dots.legalMoves(before.state)[0] }, now),
    match,
  );
const after = (plies, game = dots) => playAt(openMatch(game, OPTIONS, 1, 0), ...Array(plies).fill(0));
const draw = (match, seat, step) => act(match, seat, { kind: 'draw', step }, 0);
const takeback = (match, seat, step, now = 0) => act(match, seat, { kind: 'takeback', step }, now);

describe('moves', () => {
  test('only the seat whose turn it is may move', () => {
    expect(() => act(after(0), 1, { kind: 'move', move: { x: 0, y: 0 } }, 0)).toThrow(
      refusal('not-your-turn'),
    );
  });

  test('a move is kept as parsed, and the earlier match is unchanged', () => {
    const before = after(0);
    const { plies } = act(before, 0, { kind: 'move', move: { x: 1, y: 2, extra: true } }, 0);
    expect(plies.map(({ move }) => move)).toEqual([{ x: 1, y: 2 }]);
    expect(before).toEqual(after(0));
  });

  test('either seat may resign, and nothing is taken afterwards', () => {
    const resigned = act(draw(after(0), 0, 'offer'), 1, { kind: 'resign' }, 0);
    expect(resigned.state.status).toEqual({ kind: 'finished', winner: 0, reason: 'resigned' });
    expect(resigned.offers.draw).toEqual([]);
    expect(() => act(resigned, 0, { kind: 'resign' }, 0)).toThrow(refusal('not-playing'));
    expect(canOffer(resigned, 1, 'draw')).toBe(false);
  });
});

describe('draw offers', () => {
  test('only the other side answers, and only the asker withdraws', () => {
    const offered = draw(after(2), 0, 'offer');
    expect(() => draw(offered, 0, 'accept')).toThrow(refusal('no-offer'));
    expect(() => draw(offered, 1, 'withdraw')).toThrow(refusal('no-offer'));
    expect(() => draw(offered, 1, 'offer')).toThrow(refusal('cannot-offer'));
    expect(draw(offered, 0, 'withdraw').offers.draw).toEqual([]);
    expect(draw(offered, 1, 'accept').state.status).toEqual({
      kind: 'finished',
      winner: null,
      reason: 'agreed',
    });
  });

  test("an offer outlives the asker's move and lapses with the reply", () => {
    const offered = draw(after(2), 0, 'offer');
    expect(playAt(offered, 0).offers.draw).toEqual([0]);
    expect(playAt(offered, 0, 0).offers.draw).toEqual([]);
  });

  test('a declined offer may be repeated two moves later', () => {
    const declined = draw(draw(after(2), 0, 'offer'), 1, 'decline');
    expect(canOffer(declined, 1, 'draw')).toBe(true);
    expect(() => draw(playAt(declined, 0), 0, 'offer')).toThrow(/two moves/);
    expect(canOffer(playAt(declined, 0, 0), 0, 'draw')).toBe(true);
  });
});

describe('takebacks', () => {
  test.each([3, 4])("after %i moves, one returns to the asker's last move", (plies) => {
    const back = takeback(takeback(after(plies), 0, 'offer'), 1, 'accept');
    expect(back).toEqual({ ...after(2), takebacks: 1 });
  });

  test('a move makes the request stale', () => {
    expect(() => takeback(playAt(takeback(after(3), 0, 'offer'), 0), 1, 'accept')).toThrow(
      refusal('no-offer'),
    );
  });

  test('there is none before your first move, or where something is hidden', () => {
    expect(() => takeback(after(1), 1, 'offer')).toThrow(/no move to take back/);
    expect(() => takeback(after(4, secretive), 0, 'offer')).toThrow(/hidden information/);
  });
});

describe('storing', () => {
  test('a match comes back whole, with its offers, times and ending', () => {
    const open = draw(playAt(after(2, timed), 700, 900), 1, 'offer');
    for (const match of [open, act(open, 0, { kind: 'resign' }, 1000), enforceClock(open, 1e9)]) {
      expect(restoreMatch(timed, JSON.parse(JSON.stringify(storeMatch(match))))).toEqual(match);
    }
  });

  test('a damaged one names the move at fault', () => {
    const moves = Array(2).fill({ x: 0, y: 0 });
    expect(() => restoreMatch(dots, { options: OPTIONS, seed: 1, moves })).toThrow(
      /^Move 2: .*already holds/,
    );
  });

  test('a game that ended by its rules takes no further move or ending', () => {
    const stored = storeMatch(after(100));
    expect(() => restoreMatch(dots, { ...stored, ending: { reason: 'agreed' } })).toThrow(
      refusal('game-over'),
    );
    expect(() => restoreMatch(dots, { ...stored, moves: [...stored.moves, {}] })).toThrow(
      refusal('game-over'),
    );
  });
});

describe('clocks', () => {
  const started = playAt(openMatch(timed, OPTIONS, 1, 0), 500_000, 1_000_000);

  test('an untimed game has no clock, and never times out', () => {
    const match = after(4);
    expect([readClock(match, 1e9), deadlineOf(match)]).toEqual([null, null]);
    expect(enforceClock(match, 1e9)).toBe(match);
  });

  test("each side's first move is free, and every move earns the increment", () => {
    expect(deadlineOf(after(1, timed))).toBeNull();
    expect(readClock(started, 1_010_000)).toMatchObject({ left: [52_000, 182_000], running: 0 });
    expect(readClock(playAt(started, 1_010_000), 1_011_000)).toMatchObject({
      left: [54_000, 181_000],
      running: 1,
    });
  });

  test('the flag falls exactly at the deadline, and a late move is dropped', () => {
    expect(deadlineOf(started)).toBe(1_062_000);
    expect(enforceClock(started, 1_061_999)).toBe(started);
    const late = playAt(started, 1_062_000);
    expect(late.state.status).toEqual({ kind: 'finished', winner: 1, reason: 'timeout' });
    expect(late.plies).toHaveLength(2);
    expect(readClock(late, 2e6)).toMatchObject({ left: [0, 182_000], running: null });
  });

  test('a resignation or an agreed draw leaves the clocks as they stood, also once stored', () => {
    const offered = act(started, 0, { kind: 'draw', step: 'offer' }, 1_005_000);
    for (const ended of [
      act(started, 0, { kind: 'resign' }, 1_010_000),
      act(started, 1, { kind: 'resign' }, 1_010_000),
      act(offered, 1, { kind: 'draw', step: 'accept' }, 1_010_000),
    ]) {
      for (const match of [ended, restoreMatch(timed, storeMatch(ended))]) {
        expect(readClock(match, 2e6)).toMatchObject({ left: [52_000, 182_000], running: null });
      }
    }
  });

  test('a game may say that a timeout is a draw', () => {
    const lenient = { ...started, game: { ...timed, timeoutWinner: () => null } };
    expect(enforceClock(lenient, 2e6).state.status.winner).toBeNull();
  });

  test('a computer that spends what it can afford never runs out of time', () => {
    expect(affordableMs(after(2), 0)).toBe(Infinity);
    const bullet = { ...dots, clocksOf: () => [0, 1].map(() => ({ minutes: 1, increment: 0 })) };
    let match = playAt(openMatch(bullet, { size: 20 }, 1, 0), 0, 0);
    expect(affordableMs(match, 0)).toBe(1500);
    while (match.plies.length < 300) {
      match = playAt(match, match.turnStartedAt + affordableMs(match, match.turnStartedAt));
    }
    expect(Math.min(...readClock(match, match.turnStartedAt).left)).toBeGreaterThan(1000);
  });

  test('a wall clock that steps back gives no time', () => {
    expect(readClock(started, 0).left).toEqual([62_000, 182_000]);
  });

  test('time when the host was down costs nothing', () => {
    expect(readClock(excuseTime(started, 1_010_000, 9e6), 9e6).left).toEqual([52_000, 182_000]);
  });

  test('a takeback returns the time and the increment of the moves it undoes', () => {
    const asked = takeback(playAt(started, 1_010_000), 0, 'offer', 1_011_000);
    expect(readClock(takeback(asked, 1, 'accept', 1_015_000), 1_015_000).left).toEqual([62_000, 182_000]);
  });
});
