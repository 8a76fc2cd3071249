import { describe, expect, test } from '@jest/globals';
import { awardsEarned } from '../../core/award.js';
import { range } from '../../core/lists.js';
import { activeSeats } from '../contract.js';
import { act, isStale, openMatch } from '../referee.js';
import { restoreMatch, storeMatch } from '../replay.js';
import { awards } from './awards.js';
import { sketch } from './index.js';
import { MOST_POINTS, MOST_STROKES, pathOf, pointsOf } from './strokes.js';
import { KINDS, SUBJECTS } from './subjects.js';

const DRAW = { kind: 'draw', strokes: [[0, 1, '0a14ff00']] };
const PASS = { kind: 'pass' };

const open = (options = {}, seed = 1) => openMatch(sketch, { players: 3, rounds: 1, ...options }, seed, 0);
const play = (match, seat, move) => act(match, seat, { kind: 'move', move }, 0);
const leave = (match, seat) => act(match, seat, { kind: 'resign' }, 0);
const all = (match, moveOf) =>
  activeSeats(match.state).reduce((before, seat) => play(before, seat, moveOf(seat)), match);
const shown = ({ state }) => state.pictures[state.round * state.points.length + state.showing];
const right = (match) => ({ kind: 'guess', subject: shown(match).subject });
function wrong(match) {
  const { choices, subject } = shown(match);
  return { kind: 'guess', subject: choices.find((choice) => choice !== subject) };
}
const drawn = (options) => all(open(options), () => DRAW);

function playOut(options, isRight) {
  let match = open(options);
  while (match.state.status.kind === 'playing') {
    const now = match;
    const { showing } = now.state;
    match = all(now, (seat) => (showing === null ? DRAW : isRight(seat, showing) ? right(now) : wrong(now)));
  }
  return match;
}

describe('the deal', () => {
  test('there are 300 different subjects of a dozen kinds', () => {
    expect([Object.keys(KINDS).length, SUBJECTS.length, new Set(SUBJECTS).size]).toEqual([12, 300, 300]);
  });

  test.each(range(20))(
    'the largest game offers six of one kind each time, and no word twice (%i)',
    (seed) => {
      const { pictures } = open({ players: 8, rounds: 3 }, seed).state;
      expect(new Set(pictures.flatMap(({ choices }) => choices)).size).toBe(24 * 6);
      for (const { subject, choices } of pictures) {
        const kind = Object.values(KINDS).find((subjects) => subjects.includes(subject));
        expect(choices.filter((choice) => kind.includes(choice))).toContain(subject);
        expect(kind).toEqual(expect.arrayContaining(choices));
      }
    },
  );

  test('the subject stands anywhere among its choices', () => {
    const places = range(40).map((seed) => {
      const [{ choices, subject }] = open({}, seed).state.pictures;
      return choices.indexOf(subject);
    });
    expect(new Set(places).size).toBe(6);
  });
});

describe('a round', () => {
  test('all draw at once, in any order, and then everyone but the artist picks', () => {
    const two = play(play(open(), 2, DRAW), 0, DRAW);
    expect(activeSeats(two.state)).toEqual([1]);
    const { state } = play(two, 1, DRAW);
    expect([state.showing, activeSeats(state)]).toEqual([0, [1, 2]]);
  });

  test('a right pick earns 2 and its artist 1, once all picks are in', () => {
    const match = drawn({ players: 4 });
    const two = play(play(match, 1, right(match)), 3, right(match));
    expect(sketch.scoreOf(two.state)).toEqual([0, 0, 0, 0]);
    expect([1, 2].map((seat) => sketch.viewFor(two.state, seat).shown.pick)).toEqual([
      shown(match).subject,
      null,
    ]);
    const { state, plies } = play(two, 2, wrong(match));
    expect(state.points).toEqual([2, 2, 0, 2]);
    expect(plies.at(-1).event.reveal).toEqual({ artist: 0, subject: shown(match).subject, right: [1, 3] });
  });

  test('a picture that was not handed in is skipped, and its artist still picks', () => {
    const { state } = all(open(), (seat) => (seat === 0 ? PASS : DRAW));
    expect([state.showing, activeSeats(state)]).toEqual([1, [0, 2]]);
    expect(all(open(), () => PASS).state.status).toMatchObject({ kind: 'finished', winner: null });
  });

  test('ranks follow the points, and the last view holds the whole gallery', () => {
    const { state } = playOut({ rounds: 2 }, (seat) => seat === 2);
    expect([state.points, state.status.ranks]).toEqual([
      [2, 2, 8],
      [2, 2, 1],
    ]);
    expect(sketch.viewFor(state, null).gallery).toEqual(state.pictures);
  });

  test('a game that is stopped tells no subject that was still a secret', () => {
    const stopped = [0, 1, 2].reduce(
      (match, seat) => act(match, seat, { kind: 'draw', step: seat === 0 ? 'offer' : 'accept' }, 0),
      drawn(),
    );
    expect(sketch.viewFor(stopped.state, 1)).toMatchObject({ gallery: [], shown: null, own: null });
  });

  test('each move is refused at the wrong moment, with its reason', () => {
    const match = drawn();
    const stray = SUBJECTS.find((subject) => !shown(match).choices.includes(subject));
    expect(() => play(open(), 0, { kind: 'guess', subject: stray })).toThrow('no picture to guess');
    expect(() => play(match, 1, DRAW)).toThrow('drawing is over');
    expect(() => play(match, 1, { kind: 'guess', subject: stray })).toThrow('not one of the six');
    expect(() => play(match, 0, right(match))).toThrow('not your turn');
  });

  test('another seat’s move makes none stale, unless it ended the phase', () => {
    expect(isStale(play(open(), 0, DRAW), 1, DRAW, 0)).toBe(false);
    const match = drawn();
    expect(
      isStale(
        all(match, () => PASS),
        0,
        PASS,
        3,
      ),
    ).toBe(true);
  });

  test('picks have half a minute, unless the game has no limit', () => {
    const seconds = (match) => sketch.phaseOf(match.state).seconds;
    expect([open({ seconds: 60 }), drawn({ seconds: 60 }), drawn({ seconds: null })].map(seconds)).toEqual([
      60,
      30,
      null,
    ]);
  });
});

describe('leaving', () => {
  test('play goes on without the leaver, whose picture is still shown', () => {
    const left = leave(play(open({ players: 4 }), 0, DRAW), 0);
    const match = all(left, () => DRAW);
    expect([match.state.showing, activeSeats(all(match, () => PASS).state)]).toEqual([0, [2, 3]]);
    expect(restoreMatch(sketch, storeMatch(match)).state).toEqual(match.state);
  });

  test('the last pick’s leaving tells the subject, and one person alone ends the game', () => {
    const match = drawn();
    const left = leave(play(match, 1, right(match)), 2);
    expect([left.state.points, left.state.showing]).toEqual([[1, 2, 0], 1]);
    expect(leave(left, 1).state.status).toMatchObject({ reason: 'deserted', ranks: [1, 2, 3] });
  });
});

describe('a drawing', () => {
  const parse = (strokes) => sketch.parseMove({ kind: 'draw', strokes });
  const stroke = (points) => [5, 1, 'ffff'.repeat(points)];

  test('its path keeps every corner of the grid', () => {
    const corners = [0, 255].flatMap((x) => [0, 255].map((y) => ({ x, y })));
    expect([pathOf(corners), pointsOf(pathOf(corners))]).toEqual(['000000ffff00ffff', corners]);
  });

  test('one stroke or one point over the limit is refused, and the refusal names it', () => {
    const largest = range(MOST_STROKES).map(() => stroke(MOST_POINTS / MOST_STROKES));
    expect(parse(largest).strokes).toEqual(largest);
    for (const strokes of [[stroke(MOST_POINTS + 1)], range(MOST_STROKES + 1).map(() => stroke(1))])
      expect(() => parse(strokes)).toThrow('at most 300 strokes and 3000 points');
  });

  test.each([
    [[]],
    [[[0, 0, '']]],
    [[[0, 0, 'fff']]],
    [[[6, 0, 'ffff']]],
    [[[0, 2, 'ffff']]],
    [[[0, 0, 'FFFF']]],
  ])('%j is malformed', (strokes) =>
    expect(() => parse(strokes)).toThrow(expect.objectContaining({ reason: 'malformed' })),
  );
});

test('the awards are for being understood by all, and for six picks without a miss', () => {
  const earned = (options, isRight) =>
    awardsEarned({ sketch: awards }, 'sketch', { state: playOut(options, isRight).state, seat: 0 });
  expect(earned({ rounds: 3 }, (seat) => seat === 0)).toEqual(['sk-win', 'sk-eye']);
  expect(earned({ rounds: 2 }, () => true)).toEqual(['sk-win', 'sk-clear']);
  expect(earned({ rounds: 3 }, (seat, artist) => seat + artist === 1)).toEqual(['sk-win']);
});
