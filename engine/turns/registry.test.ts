// What every two-seat game must do. A game joins by its line in the registry.
import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { seededRandom } from '../core/random.js';
import { RuleError } from '../core/rule-error.js';
import { loadComputer } from './computers.js';
import { hasSecrets, turnOf, viewOf } from './contract.js';
import { restoreMatch } from './referee.js';
import { findTurnGame, turnGames } from './registry.js';
import { moversView, optionSetsOf, playAtRandom, spreadOver } from './testing/random-play.js';
import { chooseAt, readChoices, readGame, retell, SAMPLE_SECRET } from './testing/recordings.js';
import { loadWithOtherSecrets } from './testing/secrets.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const VIEWERS = [0, 1, null];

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

describe.each(turnGames)('$id', (game) => {
  let played;
  let samples;
  const attempt = (state, raw) => game.applyMove(state, game.parseMove(raw));

  beforeAll(() => {
    played = optionSetsOf(game).map((options, index) =>
      playAtRandom(game, options, index % 2 ? index : SAMPLE_SECRET, index + 100),
    );
    samples = played.flatMap(({ states, moves }) =>
      spreadOver(moves.length, 4).map((ply) => ({ state: states[ply], move: moves[ply], moves })),
    );
  });

  test('seeded play ends with every option, and then takes no move', () => {
    for (const { states, moves } of played) {
      const end = states.at(-1);
      expect(end.status.kind).toBe('finished');
      expect(game.legalMoves(viewOf(game, end, 0))).toEqual([]);
      expect(() => attempt(end, moves.at(-1))).toThrow(RuleError);
      expect(game.scoreOf(end) === null).toBe(game.scoreSense === 'none');
    }
  });

  test('the form starts on choices that it offers', () => {
    for (const { choices, initial } of game.optionFields)
      expect(choices.map(({ id }) => id)).toContain(initial);
  });

  test('listed moves are distinct and accepted', () => {
    for (const { state } of samples) {
      const listed = game.legalMoves(moversView(game, state));
      expect(new Set(listed.map((move) => JSON.stringify(move))).size).toBe(listed.length);
      expect(listed.map((move) => game.parseMove(move))).toEqual(listed);
      expect(listed.filter((move) => !unlessRefused(() => attempt(state, move)))).toEqual([]);
    }
  });

  test('a move from another moment is refused, or does what a listed move does', () => {
    for (const { state, moves } of samples) {
      const listed = game.legalMoves(moversView(game, state));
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
    for (const { state, move } of samples) {
      const after = game.applyMove(state, move);
      const event = game.narrate(state, move, after);
      for (const value of [state, move, event, ...VIEWERS.map((viewer) => viewOf(game, state, viewer))]) {
        expect(throughJson(value)).toEqual(value);
      }
      expect(event.by).toBe(turnOf(state));
      expect(attempt(throughJson(state), throughJson(move))).toEqual(after);
    }
  });

  test('a move leaves the earlier state untouched', () => {
    for (const { state, move } of samples) {
      const copy = throughJson(state);
      game.applyMove(copy, move);
      expect(copy).toEqual(state);
    }
  });

  test('a stored game replays to the same end', () => {
    for (const { options, seed, moves, states } of played) {
      expect(restoreMatch(game, throughJson({ options, seed, moves })).state).toEqual(states.at(-1));
    }
  });

  test('the recorded game is told as it always was', () => {
    const recorded = readGame(game);
    const moves = recorded.plies.map(({ move }) => move);
    expect(retell(game, recorded.options, recorded.seed, moves)).toMatchObject(recorded);
  });
});

for (const game of turnGames.filter(hasSecrets)) {
  test(`${game.id}: no view depends on what its viewer may not know`, async () => {
    const withOtherSecrets = await loadWithOtherSecrets(game);
    const random = seededRandom(1);
    const states = optionSetsOf(game).flatMap((options, index) =>
      playAtRandom(game, options, SAMPLE_SECRET, index).states.slice(0, -1),
    );
    for (const viewer of VIEWERS) {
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

test.each(turnGames.map(({ id }) => id))(
  '%s: each computer level chooses as recorded (if it should not, raise its version)',
  async (id) => {
    const game = findTurnGame(id);
    const computer = await loadComputer(id);
    // Backwards, so that anything a search keeps between moves shows as a difference.
    for (const { ply, level, move } of [...readChoices(game, computer).choices].reverse()) {
      expect({ ply, level, move: chooseAt(game, computer, ply, level) }).toEqual({ ply, level, move });
    }
  },
);
