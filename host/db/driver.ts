import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { messageOf, StartError } from '../support/errors.js';

const require = createRequire(import.meta.url);

/** Knex would answer a driver that is installed but does not load with advice to install it. */
export function checkDriver(): void {
  const folder = dirname(require.resolve('sqlite3/package.json'));
  try {
    require('sqlite3');
  } catch (error) {
    throw new StartError(
      `SQLite does not load on this system (${messageOf(error).split('\n')[0]}). ` +
        `With Python, make and a C++ compiler installed, this mends it: npm run rebuild --prefix "${folder}"`,
    );
  }
}
