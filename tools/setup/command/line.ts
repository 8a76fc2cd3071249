import { parseArgs, type ParseArgsConfig } from 'node:util';
import { asInteger } from '../../../engine/core/parse.js';
import { messageOf } from '../../../host/support/errors.js';

export const MAX_SEED = 2 ** 32 - 1;

/** A flag that takes a value. */
export const valued = (initial: string) => ({ type: 'string', default: initial }) as const;

export const wholeNumber = (text: string, flag: string, min: number, max: number): number =>
  asInteger(text.trim() === '' ? NaN : Number(text), flag, min, max);

export function refuseWith(usage: string, message: string): never {
  console.error(`${message}\n\n${usage}`);
  process.exit(2);
}

/** Reads a tool's arguments. A bad one ends the tool with its cause and the usage, and `--help` with the usage. */
export function commandLine(usage: string) {
  if (process.argv.includes('--help')) {
    console.log(usage);
    process.exit(0);
  }

  const refuse = (message: string): never => refuseWith(usage, message);

  function read<T>(parse: () => T): T {
    try {
      return parse();
    } catch (error) {
      return refuse(messageOf(error));
    }
  }

  /** The items that `names` asks for; all of them if it is empty. */
  function choose<T>(items: readonly T[], nameOf: (item: T) => string, names: readonly string[] = []): T[] {
    const known = items.map(nameOf);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) refuse(`There is no "${unknown}". Choose from ${known.join(', ')}.`);
    return items.filter((item) => names.length === 0 || names.includes(nameOf(item)));
  }

  return {
    refuse,
    read,
    choose,
    parse: <Config extends ParseArgsConfig>(config: Config) => read(() => parseArgs(config)),
    whole: (...flag: Parameters<typeof wholeNumber>) => read(() => wholeNumber(...flag)),
    seed: (text: string) => read(() => wholeNumber(text, '--seed', 0, MAX_SEED)),
  };
}
