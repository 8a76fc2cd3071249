// Holds the built client to its budgets, in Chromium against the built host. See docs/developing/performance.md.
import { at, range } from '../../../engine/core/lists.js';
import { gamesWith } from '../../../engine/turns/registry.js';
import { percentile } from '../../ai/arena/statistics.js';
import type { Passage } from '../../e2e/testing/relay.js';
import { LANGUAGES, Rig } from '../../e2e/testing/rig.js';
import { commandLine } from '../../setup/command/line.js';
import { ensureBuilt } from '../../setup/outputs.js';
import type { FrameTime } from '../frames/frame-times.js';
import { followLink, LINK_BUDGET, LINK_BYTES } from './link.js';
import { holdings, stirring, trip, visitWatched } from './rest.js';
import { TAP_BUDGET_MS, timeTaps } from './tap.js';
import {
  bytesOf,
  GAME_BUDGET,
  livedInHome,
  LOBBY_BUDGET,
  weigh,
  weighPrecache,
  WEIGHTS_BUDGET,
} from './weight.js';

/** These open on a saved game, with nobody to invite. */
const playedAlone = gamesWith('computer');
const REST_MS = 3000;
const LINK_RUNS = 3;
const TAPS = 20;
const TRIPS = 30;
const HEAP_BUDGET = 2_000_000;

const command = commandLine(
  `Usage: npm run bench -- client [bytes] [link] [rest] [tap] [trips] [--language ${LANGUAGES.join('|')}] [--files]`,
);
const { values, positionals } = command.parse({
  options: { language: { type: 'string', multiple: true }, files: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const languages = command.choose(LANGUAGES, String, values.language ?? ['en', 'ru']);

const lines = languages.flatMap((language) =>
  [false, true].map((gzipOnly) => ({
    language,
    gzipOnly,
    name: `${language}, ${gzipOnly ? 'gzip' : 'brotli'}`,
  })),
);

const rounded = (value: number) => Number(value.toFixed(1));
const kB = (passages: readonly Passage[]) => rounded(bytesOf(passages) / 1000);

function verdict(target: string, isMet: boolean): void {
  console.log(`${target}: ${isMet ? 'met' : 'MISSED'}.\n`);
  if (!isMet) process.exitCode = 1;
}

function listFiles(title: string, passages: readonly Passage[]): void {
  if (!values.files) return;
  console.log(`${title}: ${passages.length} answers, as bytes of body + headers`);
  for (const { path, head, body } of passages) console.log(`${String(body).padStart(9)} + ${head} ${path}`);
}

async function bytes(rig: Rig): Promise<void> {
  const member = await livedInHome(rig);
  const table: Record<string, Record<string, number>> = {};
  let [heaviestLobby, heaviestGame, heaviestWeights] = [0, 0, 0];
  for (const { name, ...line } of lines) {
    const row: Record<string, number> = (table[name] = { lobby: 0 });
    const apart: Record<string, number> = (table[`${name}, Master's weights`] = {});
    for (const game of playedAlone) {
      const { lobby, opened, weights } = await weigh(rig, member, game, line);
      if (game === playedAlone[0]) listFiles(`The lobby, ${name}`, lobby);
      listFiles(`${game.id}, ${name}`, opened);
      row.lobby = Math.max(row.lobby ?? 0, kB(lobby));
      row[game.id] = kB(opened);
      apart[game.id] = kB(weights);
      heaviestWeights = Math.max(heaviestWeights, bytesOf(weights));
      heaviestLobby = Math.max(heaviestLobby, bytesOf(lobby));
      heaviestGame = Math.max(heaviestGame, bytesOf(opened));
    }
  }
  console.table(table);
  verdict(`The lobby within ${LOBBY_BUDGET / 1000} kB`, heaviestLobby <= LOBBY_BUDGET);
  verdict(`Each game within ${GAME_BUDGET / 1000} kB more`, heaviestGame <= GAME_BUDGET);
  verdict(`Each Master's weights within ${WEIGHTS_BUDGET / 1000} kB`, heaviestWeights <= WEIGHTS_BUDGET);
  const { passages, idleMs } = await weighPrecache(rig, member);
  console.log(
    `Precaching: ${kB(passages)} kB, from ${rounded(idleMs / 1000)} s after the lobby's last answer.\n`,
  );
}

async function link(rig: Rig): Promise<void> {
  const member = await livedInHome(rig);
  const rows = [];
  for (const { name, ...line } of lines) {
    const runs = [];
    while (runs.length < LINK_RUNS) runs.push(await followLink(rig, member, 'chess', line));
    const { ms, bytes, timesLimit, transfers } = at(
      runs.sort((a, b) => a.ms - b.ms),
      LINK_RUNS >> 1,
    );
    if (values.files) console.table(transfers);
    rows.push({ line: name, ms: Math.round(ms), bytes, timesLimit: Number(timesLimit.toFixed(2)) });
  }
  console.table(rows);
  verdict(
    `A playable chess board within ${LINK_BUDGET} times the limit, and ${LINK_BYTES / 1000} kB`,
    rows.every(({ bytes, timesLimit }) => timesLimit <= LINK_BUDGET && bytes <= LINK_BYTES),
  );
}

async function rest(rig: Rig): Promise<void> {
  const page = await visitWatched(rig, at(rig.family, 0), true);
  const rows = [];
  for (const { id } of playedAlone)
    rows.push({ game: id, ...(await trip(page, id, () => stirring(page, REST_MS))) });
  console.table(rows);
  verdict(
    `No frame in ${REST_MS / 1000} s at rest`,
    rows.every((row) => row.frames + row.animations === 0),
  );
}

async function tap(rig: Rig): Promise<void> {
  const still = await timeTaps(rig, at(rig.family, 0), TAPS, false);
  const moving = await timeTaps(rig, at(rig.family, 0), TAPS, true);
  const figures = (taps: FrameTime[][]) => {
    const sums = (key: keyof FrameTime) =>
      taps.map((frames) => frames.reduce((sum, frame) => sum + frame[key], 0));
    const ms = (key: keyof FrameTime, share: number) => rounded(percentile(sums(key), share));
    return {
      median: ms('wallMs', 0.5),
      p95: ms('wallMs', 0.95),
      worst: ms('wallMs', 1),
      'over budget': `${sums('wallMs').filter((sum) => sum > TAP_BUDGET_MS).length} of ${taps.length}`,
      'CPU median': ms('cpuMs', 0.5),
      'CPU worst': ms('cpuMs', 1),
    };
  };
  const table = {
    'aim, all script': figures([...still.aims, ...moving.aims]),
    'play without motion, all script': figures(still.plays),
    'play with motion, to the first frame': figures(moving.plays.map((frames) => frames.slice(0, 1))),
    'each later frame of the motion': figures(
      moving.plays.flatMap((frames) => frames.slice(1).map((frame) => [frame])),
    ),
  };
  console.log(`Milliseconds of script, over ${TAPS} moves after move ${still.movesBefore}:`);
  console.table(table);
  verdict(
    `95% of taps within ${TAP_BUDGET_MS} ms`,
    Object.values(table).every(({ p95 }) => p95 <= TAP_BUDGET_MS),
  );
}

async function trips(rig: Rig): Promise<void> {
  const page = await visitWatched(rig, at(rig.family, 0), false);
  const travel = async (count: number) => {
    for (const index of range(count))
      await trip(page, at(playedAlone, index % playedAlone.length).id, () => Promise.resolve());
    return holdings(page);
  };
  // The first visit to each game loads its code, which stays.
  const before = await travel(playedAlone.length);
  const after = await travel(TRIPS);
  console.table({ 'after one visit to each game': before, [`after ${TRIPS} more trips`]: after });
  verdict(
    `Heap growth of ${rounded((after.heap - before.heap) / 1000)} kB, under ${HEAP_BUDGET / 1000}`,
    after.heap - before.heap < HEAP_BUDGET,
  );
  verdict('One WebGL context', after.webglContexts === 1);
}

const PARTS = [
  { name: 'bytes', measure: bytes, setting: { env: {} } },
  { name: 'link', measure: link, setting: { env: {} } },
  { name: 'rest', measure: rest, setting: {} },
  { name: 'tap', measure: tap, setting: {} },
  { name: 'trips', measure: trips, setting: { webgl: true } },
];

const parts = command.choose(PARTS, ({ name }) => name, positionals);
ensureBuilt();
for (const { measure, setting } of parts) {
  const rig = await Rig.start(setting);
  try {
    await measure(rig);
    const problems = await rig.leave();
    if (problems.length > 0) throw new Error(problems.join('\n'));
  } finally {
    await rig.stop();
  }
}
