import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The host runs from its sources and from dist/, which lie at different depths.
function rootAbove(folder: string): string {
  const found = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return found ? folder : rootAbove(dirname(folder));
}

export const packageRoot = rootAbove(dirname(fileURLToPath(import.meta.url)));

const manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string };
export const version = manifest.version;
