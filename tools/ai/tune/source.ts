import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { root } from '../../setup/process.js';

/** Writes a module of weights, formatted, under the command that makes it again. `path` is from the root. */
export async function writeSource(path: string, command: string, code: string): Promise<void> {
  const file = join(root, path);
  const source = `// Written by \`${command}\`.\n${code}`;
  writeFileSync(file, await format(source, { ...(await resolveConfig(file)), filepath: file }));
  console.log(`Wrote ${path}.`);
}

export const writeWeights = (path: string, command: string, weights: Int16Array): Promise<void> =>
  writeSource(path, command, `export const weights = Int16Array.from([${weights.join()}]);\n`);
