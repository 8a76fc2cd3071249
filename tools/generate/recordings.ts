// Writes the recordings that the registry suite lacks. One that exists is never touched: it stands for
// games that people have saved.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { hasPart, loadPart } from '../../engine/turns/games.js';
import { turnGames } from '../../engine/turns/registry.js';
import { choicesPath, gamePath, recordChoices, recordGame } from '../../engine/turns/testing/recordings.js';
import { commandLine } from '../setup/command/line.js';

/** JSON with a line for each move. */
function readable(recording: object): string {
  const fields = Object.entries(recording).map(([key, value]: [string, unknown]) => {
    const rows = Array.isArray(value) && typeof value[0] === 'object' ? value : null;
    const text = rows ? `[\n${rows.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]` : null;
    return `  "${key}": ${text ?? JSON.stringify(value)}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}

function writeMissing(path: string, record: () => object): void {
  const missing = !existsSync(path);
  if (missing) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, readable(record()), { flag: 'wx' });
  }
  console.log(`${missing ? 'wrote' : 'kept '} ${relative('.', path)}`);
}

commandLine('Usage: npm run generate -- recordings').parse({});
for (const game of turnGames) {
  writeMissing(gamePath(game), () => recordGame(game));
  if (!hasPart(game.id, 'computer')) continue;
  const computer = await loadPart(game.id, 'computer');
  writeMissing(choicesPath(game, computer), () => recordChoices(game, computer));
}
