import { parseArgs } from 'node:util';
import { at } from '../../engine/core/lists.js';
import { asInteger, asOneOf } from '../../engine/core/parse.js';
import { LEVELS, type Level } from '../../engine/turns/computer.js';
import { computerGameIds } from '../../engine/turns/computers.js';
import { optionsFrom, type GameDefinition, type Pair } from '../../engine/turns/contract.js';
import { turnGames } from '../../engine/turns/registry.js';

export const USAGE = `Usage: npm run arena -- [game...] [flags]

Plays computer levels against each other. Without a game, it plays them all: ${computerGameIds.join(', ')}.

  --levels A,B     one pairing of ${LEVELS.join(', ')} (default: each level against the one below)
  --games N        games for each pairing (default 100)
  --seed N         another seed gives other games (default 1)
  --opening N      moves played at random at the start of each game (default 2)
  --option KEY=ID  a choice from the New game form, such as size=30; may be repeated
  --help`;

export interface Settings {
  readonly help: boolean;
  readonly contests: readonly { readonly game: GameDefinition; readonly options: object }[];
  readonly pairings: readonly Pair<Level>[];
  readonly games: number;
  readonly seed: number;
  readonly opening: number;
}

export const wholeNumber = (text: string, flag: string, min: number, max: number): number =>
  asInteger(text.trim() === '' ? NaN : Number(text), flag, min, max);

function pairingsOf(levels: string | undefined): Pair<Level>[] {
  if (levels === undefined) return LEVELS.slice(1).map((level, below) => [level, at(LEVELS, below)]);
  const named = levels.split(',').map((level) => asOneOf(level.trim(), 'A level', LEVELS));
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
      seed: { type: 'string', default: '1' },
      opening: { type: 'string', default: '2' },
      option: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean', default: false },
    },
  });
  const named = positionals.map((id) => asOneOf(id, 'The game', computerGameIds));
  const ids = named.length > 0 ? named : computerGameIds;
  return {
    help: values.help,
    contests: turnGames
      .filter(({ id }) => ids.includes(id))
      .map((game) => ({ game, options: optionsOf(game, values.option) })),
    pairings: pairingsOf(values.levels),
    games: wholeNumber(values.games, '--games', 1, 1_000_000),
    seed: wholeNumber(values.seed, '--seed', 0, 2 ** 32 - 1),
    opening: wholeNumber(values.opening, '--opening', 0, 100),
  };
}
