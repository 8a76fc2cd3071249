// The referee at tables of more than two.
import { describe, expect, test } from '@jest/globals';
import { activeSeats, turnOf, viewOf } from './contract.js';
import { dominoes } from './dominoes/index.js';
import { peopleAt } from './match.js';
import { awaitedFor, canOffer } from './offers.js';
import { act, computersDue, isStale, openMatch } from './referee.js';
import { positionsOf, restoreMatch, storeMatch } from './replay.js';
import { ranksBy, ranksOf } from './seats.js';
import { foresee } from './step.js';
import { sampleGame } from './testing/sample-game.js';

const [ROLL, STAY] = [{ kind: 'roll' }, { kind: 'stay' }];
const refusal = (reason) => expect.objectContaining({ reason });
const table = (players, computers = [], seed = 7) => openMatch(sampleGame, { players }, seed, 0, computers);
const play = (match, move, ...seats) =>
  seats.reduce((before, seat) => act(before, seat, { kind: 'move', move }, 0), match);
const vote = (match, kind, ...steps) =>
  steps.reduce((before, [seat, step]) => act(before, seat, { kind, step }, 0), match);
const resign = (match, ...seats) =>
  seats.reduce((before, seat) => act(before, seat, { kind: 'resign' }, 0), match);
const restored = (match) => restoreMatch(match.game, JSON.parse(JSON.stringify(storeMatch(match))));

/** The last active seat plays its first legal move, until the game is over. */
function playOut(start) {
  let match = start;
  while (turnOf(match.state) !== null) {
    const seat = activeSeats(match.state).at(-1);
    match = play(match, match.game.legalMoves(viewOf(match.game, match.state, seat), seat)[0], seat);
  }
  return match;
}

test.each([2, 3, 4, 5, 6, 7, 8])(
  'a game of %i is ranked, and replays with the seats that moved',
  (players) => {
    const match = playOut(table(players));
    expect(ranksOf(match.state.status)).toEqual(ranksBy(match.state.points.map((points) => -points)));
    expect(match.plies[0].event.by).toBe(players - 1);
    expect(restored(match)).toEqual(match);
  },
);

test('a stored game may not name a seat that it lacks, or a move by one that was not active', () => {
  const stored = storeMatch(play(table(3), STAY, 2, 1));
  for (const damage of [
    { computers: [3] },
    { departures: [{ seat: 3, afterMove: 0 }] },
    { ending: { reason: 'resigned', seat: 3 } },
    { movers: [2, 2] },
  ])
    expect(() => restoreMatch(sampleGame, { ...stored, ...damage })).toThrow(/seat [23]/i);
});

describe('several active seats', () => {
  test('move in any order, each once', () => {
    const match = play(table(4), STAY, 2, 0);
    expect(match.state.status).toEqual({ kind: 'playing', turn: 1, active: [1, 3] });
    expect(() => play(match, STAY, 2)).toThrow(refusal('not-your-turn'));
  });

  test('a move is stale only once it is illegal or may mean something else', () => {
    const begun = play(table(3), STAY, 2, 0);
    expect([0, 2, 3].map((seen) => isStale(begun, 1, STAY, seen))).toEqual([false, false, true]);
    expect(isStale(begun, 0, STAY, 0)).toBe(true);
    const nextRound = play(begun, STAY, 1, 2);
    expect([2, 3].map((seen) => isStale(nextRound, 0, STAY, seen))).toEqual([true, false]);
    expect(isStale({ ...begun, game: { ...sampleGame, outdates: undefined } }, 1, STAY, 0)).toBe(true);
  });
});

describe('chance', () => {
  test('each move has its own stream, and gives the same when tried again', () => {
    const rolls = (seed) => play(table(8, [], seed), ROLL, 0, 1, 2, 3, 4, 5, 6, 7).state.points;
    expect(rolls(1)).toEqual(rolls(1));
    expect(rolls(1)).not.toEqual(rolls(2));
    expect(new Set(rolls(1)).size).toBeGreaterThan(2);
  });

  test('a roll is not foreseen, and no takeback crosses one', () => {
    expect(foresee(sampleGame, table(3).state, 0, ROLL)).toBeNull();
    expect(foresee(sampleGame, table(3).state, 0, STAY).state.points).toEqual([1, 0, 0]);
    const match = play(play(play(table(4), STAY, 0), ROLL, 1), STAY, 2);
    expect([0, 1, 2].map((seat) => canOffer(match, seat, 'takeback'))).toEqual([false, false, true]);
  });

  test('a takeback that is being voted on outlasts a computer’s move, but not its roll', () => {
    const asked = vote(play(table(3, [2]), STAY, 0), 'takeback', [0, 'offer']);
    expect([STAY, ROLL].map((move) => play(asked, move, 2).offers.takeback)).toEqual([[0], []]);
  });
});

describe('offers', () => {
  const offered = vote(table(4, [3]), 'draw', [1, 'offer'], [0, 'accept']);

  test('pass once every person is for them', () => {
    expect(awaitedFor(offered, 'draw')).toEqual([2]);
    expect(vote(offered, 'draw', [0, 'accept'])).toBe(offered);
    expect(vote(offered, 'draw', [2, 'accept']).state.status).toEqual({
      kind: 'finished',
      winner: null,
      reason: 'agreed',
      ranks: [1, 1, 1, 1],
    });
    const asked = vote(play(table(3), STAY, 0, 1), 'takeback', [0, 'offer'], [1, 'accept']);
    expect(asked.plies).toHaveLength(2);
    expect(vote(asked, 'takeback', [2, 'accept'])).toEqual({ ...table(3), takebacks: 1 });
  });

  test('fall with one refusal, or with the move of someone who has not agreed', () => {
    for (const fallen of [
      vote(offered, 'draw', [2, 'decline']),
      vote(offered, 'draw', [0, 'decline']),
      play(offered, STAY, 2),
    ])
      expect(fallen.offers.draw).toEqual([]);
    expect(play(offered, STAY, 0, 1, 3).offers.draw).toEqual([1, 0]);
  });

  test('are granted at once among computers, which have no vote', () => {
    expect(vote(table(3, [1, 2]), 'draw', [0, 'offer']).ending).toEqual({ reason: 'agreed' });
    expect(() => vote(offered, 'draw', [3, 'accept'])).toThrow(refusal('left-table'));
  });
});

describe('leaving', () => {
  const kozel = (computers = []) => openMatch(dominoes, { players: 4, target: 51 }, 5, 0, computers);

  test('a computer takes the seat, and the leaver ranks last whatever it makes of the game', () => {
    const winner = playOut(kozel()).state.status.winner;
    const end = playOut(resign(kozel(), winner));
    const ranks = [0, 1, 2, 3].map((seat) => (seat === winner ? 3 : seat % 2 === winner ? 1 : 2));
    expect(end.state.status).toEqual({ kind: 'finished', winner: winner + 2, reason: 'target', ranks });
    expect(restored(end)).toEqual(end);
    const mover = turnOf(kozel().state);
    expect([computersDue(kozel()), computersDue(resign(kozel(), mover))]).toEqual([[], [mover]]);
  });

  test('a leaver has no more say, and an open vote is dropped', () => {
    const left = resign(vote(kozel(), 'draw', [0, 'offer']), 1);
    expect([peopleAt(left), left.offers.draw, canOffer(left, 1, 'draw')]).toEqual([[0, 2, 3], [], false]);
    expect(() => resign(left, 1)).toThrow(refusal('left-table'));
  });

  test('the last person to go ends the game for their team', () => {
    expect(resign(kozel([1, 2, 3]), 0).state.status).toMatchObject({
      reason: 'resigned',
      ranks: [2, 1, 2, 1],
    });
    expect(resign(kozel([3]), 2, 1, 0).state.status.ranks).toEqual([2, 3, 4, 1]);
  });

  test('a game with no computer plays on without the seat', () => {
    const left = resign(play(table(3), STAY, 0, 1), 2);
    expect([activeSeats(left.state), computersDue(left)]).toEqual([[0, 1], []]);
    expect(canOffer(left, 1, 'takeback')).toBe(false);
    const end = playOut(left);
    expect(end.state.status.ranks[2]).toBe(Math.max(...end.state.status.ranks));
    expect(restored(end)).toEqual(end);
    expect(positionsOf(end)[2]).toEqual(left.state);
  });
});
