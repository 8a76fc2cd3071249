import { refuseWith } from './line.js';

export interface Subcommand {
  readonly summary: string;
  /** Imports the tool, which runs as it loads and reads its own arguments. */
  readonly run: () => Promise<unknown>;
}

function usageOf(script: string, named: ReadonlyMap<string, Subcommand>, plain?: Subcommand): string {
  const rows = [...(plain ? [['(none)', plain] as const] : []), ...named];
  const width = Math.max(...rows.map(([name]) => name.length));
  return [
    `Usage: npm run ${script} -- ${plain ? '[subcommand]' : '<subcommand>'} [arguments]`,
    rows.map(([name, { summary }]) => `  ${name.padEnd(width)}  ${summary}`).join('\n'),
    'Put --help after a subcommand for its arguments.',
  ].join('\n\n');
}

/** Runs the subcommand that the first argument names, or else `plain`, if the script has such a default. */
export async function runSubcommand(
  script: string,
  subcommands: Readonly<Record<string, Subcommand>>,
  plain?: Subcommand,
): Promise<void> {
  const named = new Map(Object.entries(subcommands));
  const usage = usageOf(script, named, plain);
  const name = process.argv[2] ?? '';
  const chosen = named.get(name);
  if (chosen) {
    process.argv.splice(2, 1);
    await chosen.run();
  } else if (process.argv.includes('--help')) {
    console.log(plain ? `${usage} Without a subcommand:\n` : usage);
    await plain?.run();
  } else if (plain) await plain.run();
  else refuseWith(usage, name ? `There is no subcommand "${name}".` : 'Name a subcommand.');
}
