import { readFileSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import i18next from 'i18next';
import words from '../../assets/locales/en/notation.json' with { type: 'json' };
import { loadPart } from '../../engine/turns/games.js';
import type { Judge } from '../../engine/turns/judge.js';
import type { Fault } from '../../engine/turns/notation/notation.js';
import { loadReader, type Reading } from '../../engine/turns/notation/read.js';
import { withoutRuleDraws } from '../../engine/turns/notation/rule-draws.js';
import { MOST_BYTES, splitSheets, TOO_LARGE } from '../../engine/turns/notation/sheets.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { reviewMatch } from '../../engine/turns/review.js';
import { commandLine } from '../setup/command/line.js';

const command = commandLine(`Usage: npm run -s analyse -- <file> [--moves-only]

Reads a PGN or PDN file as the page does, and reviews its games. Prints a line of JSON for each:
{moves, marks: [{ply, loss, better}]}, and an "error" if the game could not be read to its end.`);
const { values, positionals } = command.parse({
  options: { 'moves-only': { type: 'boolean', default: false } },
  allowPositionals: true,
});
if (positionals.length !== 1) command.refuse('Name one file.');
// npm runs a script in the package's folder.
const file = resolve(process.env.INIT_CWD ?? '.', ...positionals);

const t = await i18next.init({
  lng: 'en',
  resources: { en: { translation: words } },
  interpolation: { escapeValue: false },
});

function report(fault: Fault, place = ''): string {
  const message = t(`faults.${fault.kind}`, { replace: fault });
  console.error(place + message);
  process.exitCode = 1;
  return message;
}

const judges = new Map<string, Judge>();

/** The search is several times as fast when it is built. That takes a second, so it is done only when needed. */
async function judgeOf(game: string): Promise<Judge> {
  const { builtJudge } = await import('../ai/arena/built-masters.js');
  const judge = judges.get(game) ?? (await builtJudge(game)).judge;
  judges.set(game, judge);
  return judge;
}

async function marksOf({ game, options, moves }: Reading) {
  if (!options || values['moves-only']) return [];
  const match = restoreMatch(withoutRuleDraws(await loadPart(game, 'rules')), { options, seed: 0, moves });
  const { slips } = reviewMatch(match, await judgeOf(game));
  return slips.map(({ ply, loss, better }) => ({ ply, loss, better }));
}

const sheets = command.read(() =>
  statSync(file).size > MOST_BYTES ? TOO_LARGE : splitSheets(legacyHookDecode(readFileSync(file))),
);
if ('kind' in sheets) report(sheets);
else {
  const read = await loadReader();
  for (const [index, sheet] of sheets.entries()) {
    const reading = read(sheet, extname(file).slice(1).toLowerCase());
    const error = reading.fault ? report(reading.fault, `Game ${index + 1}: `) : undefined;
    console.log(JSON.stringify({ moves: reading.moves, marks: await marksOf(reading), error }));
  }
}
