import { afterEach, expect, test } from '@jest/globals';
import { writePdn } from '../engine/turns/checkers/pdn.js';
import { writePgn } from '../engine/turns/chess/pgn.js';
import { startMatch } from './testing/matches.js';
import { startTestHost } from './testing/test-host.js';
import { AWKWARD_TEXTS } from './testing/texts.js';

// Letters are checked in notices/mail.test.ts.

let host;
afterEach(() => host?.stop());

test('names and chat come back as they were typed, on one line', async () => {
  host = await startTestHost();
  const { path } = await startMatch(host);
  for (const { typed, kept } of AWKWARD_TEXTS) {
    const { body } = await host.as({ id: 'vera', name: typed }).post(`${path}/messages`, { text: typed });
    expect([body.players[0].name, body.messages.at(-1).text]).toEqual([kept, kept]);
  }
  await host.restart();
  const { messages } = (await host.as('ilya').get(path)).body;
  expect(messages.map(({ text }) => text)).toEqual(AWKWARD_TEXTS.map(({ kept }) => kept));
});

test('a line of the log stays one line of JSON, with nothing in it that a terminal would obey', async () => {
  host = await startTestHost();
  for (const { typed } of AWKWARD_TEXTS) host.services.log.warn({ reason: typed }, 'A test');
  await host.as('vera\u009b2J').get('/me');
  const lines = host.logLines.map((line) => JSON.parse(line));
  expect(lines.flatMap(({ reason }) => reason ?? [])).toEqual(AWKWARD_TEXTS.map(({ typed }) => typed));
  expect(lines.at(-1).user).toBe('vera\u009b2J');
  for (const line of host.logLines) expect(line).toMatch(/^[^\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+\n$/u);
});

test.each([
  ['PGN', writePgn, {}],
  ['PDN', writePdn, { rules: 'russian' }],
])('in %s a name is one tag, which reads back as the name', (_, write, options) => {
  const linesFor = (name) =>
    write({ options, moves: [], names: [name, 'B'], result: null, date: '2026-01-02' }).split('\n');
  const others = (lines) => lines.filter((line) => !line.startsWith('[White '));
  for (const { typed, written } of AWKWARD_TEXTS) {
    const lines = linesFor(typed);
    const [, value] = /^\[White "((?:[^"\\]|\\["\\])*)"\]$/m.exec(lines.join('\n'));
    expect(value.replace(/\\(.)/g, '$1')).toBe(written);
    expect(others(lines)).toEqual(others(linesFor('A')));
  }
});
