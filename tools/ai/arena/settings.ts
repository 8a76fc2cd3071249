import { parseArgs } from 'node:util';
import { at } from '../../../engine/core/lists.js';
import { asOneOf } from '../../../engine/core/parse.js';
import { LEVELS, BUDGETED_LEVELS } from '../../../engine/turns/computer.js';
import { type GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { manifests } from '../../../engine/turns/games.js';
import { turnGames } from '../../../engine/turns/registry.js';
import type { Pair } from '../../../engine/turns/two-seats.js';
import { MAX_SEED, wholeNumber } from '../../setup/command/line.js';
import { RANDOM_OPENING } from './duel.js';
import { checkPlayerName } from './players.js';
import { fieldOf } from './rivals/index.js';

const computerGameIds = manifests.filter(({ computer }) => computer).map(({ id }) => id);
const rivals = computerGameIds.flatMap((id) =>
  Object.keys(fieldOf(id).rivals)
    .filter((name) => name !== 'grabber')
    .map((name) => `${name} (${id})`),
);

export const USAGE = `Usage: npm run arena -- [game...] [flags]

Plays computer levels against each other, or against a rival. Without a game, it plays them all: ${computerGameIds.join(', ')}.

  --levels A,B     one pairing of ${LEVELS.join(', ')} or a rival
                   (default: normal against easy, and hard against normal)
  --ms N           CPU milliseconds a move for master, and for a rival with a clock (default 200)
  --games N        games for each pairing (default 100)
  --skip N         leaves out the first N games, to share a long match among processes
  --seed N         another seed gives other games (default 1)
  --opening N      moves played at random at the start (default: the game's list of openings, or ${RANDOM_OPENING})
  --option KEY=ID  a choice from the New game form, such as size=30; may be repeated
  --log FILE       adds each game's moves to this file, as a line of JSON
  --help

Rivals: master@COMMIT (every game: the Master of that git commit),
grabber (every game: captures when it can, and otherwise moves at random), ${rivals.join(', ')}.`;

export interface Settings {
  readonly contests: readonly { readonly game: GameDefinition; readonly options: object }[];
  readonly pairings: readonly Pair<string>[];
  readonly ms: number;
  readonly games: number;
  readonly skip: number;
  readonly seed: number;
  readonly opening: number | null;
  readonly log: string | undefined;
}

function pairingsOf(levels: string | undefined, gameIds: readonly string[]): Pair<string>[] {
  if (levels === undefined)
    return BUDGETED_LEVELS.slice(1).map((level, below) => [level, at(BUDGETED_LEVELS, below)]);
  const named = levels.split(',').map((level) => level.trim());
  for (const id of gameIds) for (const name of named) checkPlayerName(name, id);
  if (named.length !== 2) throw new Error('--levels takes two levels, such as hard,normal.');
  return [[at(named, 0), at(named, 1)]];
}

function optionsOf(game: GameDefinition, pairs: readonly string[]): object {
  const keys = game.optionFields.map((field) => field.key);
  const chosen = pairs.map((pair): [string, string] => {
    const [name, id] = pair.split('=');
    const key = asOneOf(name, `An option of ${game.id}`, keys);
    const ids = at(game.optionFields, keys.indexOf(key)).choices.map((choice) => choice.id);
    return [key, asOneOf(id, `The option ${key}`, ids)];
  });
  return optionsFrom(game, Object.fromEntries(chosen));
}

export function readSettings(args: string[]): Settings {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      levels: { type: 'string' },
      games: { type: 'string', default: '100' },
      skip: { type: 'string', default: '0' },
      seed: { type: 'string', default: '1' },
      ms: { type: 'string', default: '200' },
      opening: { type: 'string' },
      log: { type: 'string' },
      option: { type: 'string', multiple: true, default: [] },
    },
  });
  const named = positionals.map((id) => asOneOf(id, 'The game', computerGameIds));
  const ids = named.length > 0 ? named : computerGameIds;
  const games = wholeNumber(values.games, '--games', 1, 1_000_000);
  return {
    contests: turnGames
      .filter(({ id }) => ids.includes(id))
      .map((game) => ({ game, options: optionsOf(game, values.option) })),
    pairings: pairingsOf(values.levels, ids),
    ms: wholeNumber(values.ms, '--ms', 1, 60_000),
    games,
    skip: wholeNumber(values.skip, '--skip', 0, games - 1),
    seed: wholeNumber(values.seed, '--seed', 0, MAX_SEED),
    opening: values.opening === undefined ? null : wholeNumber(values.opening, '--opening', 0, 100),
    log: values.log,
  };
}
