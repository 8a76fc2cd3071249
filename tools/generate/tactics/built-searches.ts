import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../setup/process.js';
import type * as Searches from './searches.js';

export const SEARCHES_FOLDER = join(root, '.cache/tactics/searches');

/** Built in another process: Master's tables bring on many collections of garbage, and each would walk the builder. */
export async function builtSearches(): Promise<typeof Searches> {
  const builder = join(import.meta.dirname, 'build-searches.ts');
  execFileSync(process.execPath, ['--import', 'tsx', builder], { cwd: root, stdio: 'inherit' });
  const built: unknown = await import(pathToFileURL(join(SEARCHES_FOLDER, 'entry.js')).href);
  return built as typeof Searches;
}
