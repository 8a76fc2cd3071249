import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { root } from '../../setup/process.js';
import { OLDEST_BROWSERS } from '../browsers.js';
import { tooNewStyles } from './styles.js';
import tooNew from './too-new.json' with { type: 'json' };

const read = (path: string) => readFileSync(join(root, path), 'utf8');

const faults = readdirSync(join(root, 'game-client'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.css'))
  .map((name) => join('game-client', name))
  .flatMap((path) =>
    tooNewStyles(read(path)).map(
      ({ line, feature }) => `${path}:${line}: the oldest browsers lack the ${feature}.`,
    ),
  );
if (!isDeepStrictEqual(tooNew.browsers, OLDEST_BROWSERS))
  faults.push('The list of browsers has changed. Run "npm run generate -- compat".');
for (const [name, version] of Object.entries(OLDEST_BROWSERS)) {
  if (!new RegExp(`${name}\\s${version}\\b`, 'i').test(read('README.md')))
    faults.push(`README.md does not name ${name} ${version}.`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
