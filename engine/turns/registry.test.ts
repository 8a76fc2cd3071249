// What every turn game must do, at every number of seats. A game joins by its line in `games.ts`.
import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { RuleError } from '../core/rule-error.js';
import { hasSecrets, turnOf, viewOf } from './contract.js';
import { optionsFrom } from './form-options.js';
import { loadPart, manifests } from './games.js';
import { findTurnGame, turnGames } from './registry.js';
import { restoreMatch } from './replay.js';
import { FEWEST_SEATS, MOST_SEATS, ranksOf, seatCount, seatsOf, teamsOf, winnerOf } from './seats.js';
import { playStep } from './step.js';
import { moversView, optionSetsOf, playAtRandom, spreadOver } from './testing/random-play.js';
import { chooseAt, movesIn, readChoices, readGame, retell, SAMPLE_SECRET } from './testing/recordings.js';
import { loadWithOtherSecrets } from './testing/secrets.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const viewersOf = (options) => [...seatsOf(options), null];

/** Copies of `value` in which one number, string or flag is replaced by `junk`. */
function spoiled(value, junk) {
  if (typeof value !== 'object' || value === null) return [junk];
  return Object.entries(value).flatMap(([key, part]) =>
    spoiled(part, junk).map((bad) => Object.assign(throughJson(value), { [key]: bad })),
  );
}

/** What `attempt` gives, or `undefined` if the rules refuse it. Any other error fails the test. */
function unlessRefused(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

test('each id finds its own game', () => {
  for (const game of turnGames) expect(findTurnGame(game.id)).toBe(game);
  expect(findTurnGame('constructor')).toBeUndefined();
});

test.each(manifests)('the manifest of $id agrees with its rules', async ({ id, seats, rules, computer }) => {
  const game = await rules();
  expect(game.id).toBe(id);
  expect([seats.fewest >= FEWEST_SEATS, seats.most <= MOST_SEATS]).toEqual([true, true]);
  const offered = new Set(optionSetsOf(game).map(seatCount));
  expect([...offered].sort()).toEqual(range(seats.most + 1).slice(seats.fewest));
  for (const players of [seats.fewest - 1, seats.most + 1]) {
    const taken = unlessRefused(() => game.parseOptions({ ...optionsFrom(game), players }));
    expect(taken && seatCount(taken)).not.toBe(players);
  }
  // Someone has to play on for a leaver.
  expect(seats.most === FEWEST_SEATS || Boolean(computer ?? game.withoutSeat)).toBe(true);
});

describe.each(turnGames)('$id', (game) => {
  let played;
  let samples;
  const step = (state, move) => playStep(game, state, { seat: turnOf(state), move, seed: 1, ply: 0 });
  const attempt = (state, raw) => step(state, raw).state;
  const listedAt = (state) => game.legalMoves(moversView(game, state), turnOf(state));

  beforeAll(() => {
    played = optionSetsOf(game).map((options, index) =>
      playAtRandom(game, options, index % 2 ? index : SAMPLE_SECRET, index + 100),
    );
    samples = played.flatMap(({ states, moves, movers, options }) =>
      spreadOver(moves.length, 4)
        .filter((ply) => movers[ply] === turnOf(states[ply]))
        .map((ply) => ({ state: states[ply], move: moves[ply], moves, options })),
    );
  });

  test('seeded play ends with every option, and then takes no move', () => {
    for (const { states, moves } of played) {
      const end = states.at(-1);
      expect(end.status.kind).toBe('finished');
      expect(game.legalMoves(viewOf(game, end, 0), 0)).toEqual([]);
      expect(() => attempt(end, moves.at(-1))).toThrow(RuleError);
      expect(game.scoreOf(end) === null).toBe(game.scoreSense === 'none');
    }
  });

  test('every seat gets a rank and a score, which partners share', () => {
    for (const { states, options } of played) {
      const { status } = states.at(-1);
      const [ranks, teams] = [ranksOf(status), teamsOf(game, options)];
      expect(status.winner).toBe(winnerOf(ranks));
      expect(Math.min(...ranks)).toBe(1);
      for (const values of [ranks, game.scoreOf(states.at(-1)) ?? ranks])
        expect(teams.map((team) => values[teams.indexOf(team)])).toEqual(values);
    }
  });

  test('no state holds the seed', () => {
    const { states } = played.find(({ seed }) => seed === SAMPLE_SECRET);
    expect(JSON.stringify(states)).not.toContain(SAMPLE_SECRET);
  });

  test('only a game with secrets deals from the seed', () => {
    for (const { options, states } of hasSecrets(game) ? [] : played)
      expect(game.createGame(options, 12345)).toEqual(states[0]);
  });

  test('the form starts on choices that it offers', () => {
    for (const { choices, initial } of game.optionFields)
      expect(choices.map(({ id }) => id)).toContain(initial);
  });

  test('listed moves are distinct and accepted', () => {
    for (const { state } of samples) {
      const listed = listedAt(state);
      expect(new Set(listed.map((move) => JSON.stringify(move))).size).toBe(listed.length);
      expect(listed.map((move) => game.parseMove(move))).toEqual(listed);
      expect(listed.filter((move) => !unlessRefused(() => attempt(state, move)))).toEqual([]);
    }
  });

  test('a move from another moment is refused, or does what a listed move does', () => {
    for (const { state, moves } of samples) {
      const listed = listedAt(state);
      if (listed.length === 0) continue;
      const spelled = new Set(listed.map((move) => JSON.stringify(move)));
      for (const move of moves.slice(0, 60).filter((move) => !spelled.has(JSON.stringify(move)))) {
        const after = unlessRefused(() => attempt(state, move));
        if (after) expect(listed.map((legal) => attempt(state, legal))).toContainEqual(after);
      }
    }
  });

  test('malformed moves are refused', () => {
    for (const { state, move } of samples) {
      const junk = ['junk', 0.5, -1, 1e9, {}].flatMap((part) => spoiled(move, part));
      const bad = [undefined, null, 7, 'move', [], {}, ...junk];
      expect(bad.filter((raw) => unlessRefused(() => attempt(state, raw)))).toEqual([]);
    }
  });

  test('malformed options are refused', () => {
    for (const { options } of played) {
      const bad = [7, 'options', [], ...spoiled(options, 'junk'), ...spoiled(options, -1)];
      expect(bad.filter((raw) => unlessRefused(() => game.parseOptions(raw)))).toEqual([]);
    }
  });

  test('any value in any field is taken or refused, and never crashes the rules', () => {
    const input = fc.tuple(fc.constantFrom(...samples), fc.constantFrom(...played), fc.jsonValue());
    const property = fc.property(input, ([{ state, move }, { options, seed }, junk]) => {
      for (const key of Object.keys(move)) unlessRefused(() => attempt(state, { ...move, [key]: junk }));
      for (const { key } of game.optionFields) {
        unlessRefused(() => game.createGame(game.parseOptions({ ...options, [key]: junk }), seed));
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test('unknown fields are dropped', () => {
    for (const { options, moves } of played) {
      expect(game.parseOptions({ ...options, extra: 1 })).toStrictEqual(options);
      expect(game.parseMove({ ...moves[0], extra: 1 })).toStrictEqual(moves[0]);
    }
  });

  test('states, views and events are plain JSON, and play goes on from a copy', () => {
    for (const { state, move, options } of samples) {
      const { state: after, event } = step(state, move);
      for (const value of [
        state,
        move,
        event,
        ...viewersOf(options).map((viewer) => viewOf(game, state, viewer)),
      ]) {
        expect(throughJson(value)).toEqual(value);
      }
      expect(event.by).toBe(turnOf(state));
      expect(attempt(throughJson(state), throughJson(move))).toEqual(after);
    }
  });

  test('a move leaves the earlier state untouched', () => {
    for (const { state, move } of samples) {
      const copy = throughJson(state);
      attempt(copy, move);
      expect(copy).toEqual(state);
    }
  });

  test('a stored game replays to the same end', () => {
    for (const { options, seed, moves, movers, states } of played) {
      expect(restoreMatch(game, throughJson({ options, seed, moves, movers })).state).toEqual(states.at(-1));
    }
  });

  test('the recorded game is told as it always was', () => {
    const recorded = readGame(game);
    expect(retell(game, recorded.options, recorded.seed, movesIn(recorded.plies))).toMatchObject(recorded);
  });
});

const secretTables = turnGames
  .filter(hasSecrets)
  .flatMap((game) => optionSetsOf(game).map((options) => [game, options]));

for (const [index, [game, options]] of secretTables.entries()) {
  test(`${game.id} ${JSON.stringify(options)}: no view depends on what its viewer may not know`, async () => {
    const withOtherSecrets = await loadWithOtherSecrets(game);
    const random = seededRandom(1);
    const states = playAtRandom(game, options, SAMPLE_SECRET, index).states.slice(0, -1);
    for (const viewer of viewersOf(options)) {
      const pairs = states.map((state) => [state, withOtherSecrets(state, viewer, random)]);
      for (const [state, twin] of pairs) {
        expect(JSON.stringify(viewOf(game, twin, viewer))).toBe(JSON.stringify(viewOf(game, state, viewer)));
        expect(game.scoreOf(twin)).toEqual(game.scoreOf(state));
      }
      // A twin that never differs would prove nothing.
      const changed = pairs.filter(([state, twin]) => JSON.stringify(state) !== JSON.stringify(twin));
      expect(changed.length).toBeGreaterThan(pairs.length / 2);
    }
  });
}

test.each(manifests.filter(({ computer }) => computer).map(({ id }) => id))(
  '%s: each computer level chooses as recorded (if it should not, raise its version)',
  async (id) => {
    const game = findTurnGame(id);
    const computer = await loadPart(id, 'computer');
    // Backwards, so that anything a search keeps between moves shows as a difference.
    for (const { ply, level, move } of [...readChoices(game, computer).choices].reverse()) {
      expect({ ply, level, move: chooseAt(game, computer, ply, level) }).toEqual({ ply, level, move });
    }
  },
);
