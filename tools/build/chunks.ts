import { existsSync } from 'node:fs';

const isTurnGame = (name: string) =>
  existsSync(new URL(`../../engine/turns/${name}/manifest.ts`, import.meta.url));

/** A file for each turn game, which holds the module that `entry` names and all that is left of what it imports. */
const eachTurnGame = (entry: RegExp, suffix: string) => ({
  name(id: string) {
    const game = entry.exec(id)?.[1];
    return game && isTurnGame(game) ? `${game}-${suffix}` : null;
  },
});

/**
 * Each answer costs 450 bytes of headers and a turn on one of six connections, so what comes together is one file.
 * A group also takes whatever its modules import, unless an earlier group has it.
 */
export const PAGE_CHUNKS = [
  // In three parts, the first script gets three shares of a line that the stage is using too.
  { name: 'libraries', tags: ['$initial' as const], test: /node_modules/ },
  { name: 'tiles', tags: ['$initial' as const], test: /ui.tile-art/ },
  { name: 'shell', tags: ['$initial' as const] },
  {
    name: 'referee',
    test: /engine.core.|engine.turns.([\w-]+|\w+.manifest)\.ts$|turns.notation.(rule-draws|write)|shell.table.table\.ts/,
    minShareCount: 2,
  },
  { name: 'kit', test: /table-screen.kit|stage.fonts|turns.MatchPage/ },
  {
    name: 'controls',
    test: /platform.(ui|sync|net).(?!QrCode|Medal|medal|shelf-sync|save-file)/,
    minShareCount: 2,
  },
  { name: 'stage', test: /node_modules.phaser|phaser-slim|scenes.(stage|turns).(?!course-look)|shell.play./ },
  {
    name: 'saves',
    test: /shell.table.(save|match-me)|shell.shelf.(use|save-address)|sync.(shelf-sync|save-file)/,
  },
  {
    name: 'table',
    test: /shell.table-screen|shell.table.past-views|guests.invites/,
    minShareCount: 3,
  },
  { name: 'squares', test: /scenes.squares./, minShareCount: 2 },
  { name: 'grid', test: /scenes.grid./, minShareCount: 2 },
  eachTurnGame(/engine.turns.(\w+).index\.ts$/, 'rules'),
  eachTurnGame(/scenes.(\w+).index\.ts$/, 'look'),
  { name: 'form', test: /features.turns.(GameForm|LevelField)/ },
  { name: 'online', test: /shell.table.online-table|turns.OpenMatch/ },
];

/** Most of their code runs as a game opens, or at its first move. Most of the stage's never does. */
const RUN_AT_ONCE =
  /^(index|libraries|referee|kit|table|online|TurnsPage|saves|squares|grid|\w+-(rules|look))$/;

/** Has Chromium compile a file's functions on another thread as it arrives, and not each one at its first call. */
export const compileHint = ({ name }: { name: string }): string =>
  RUN_AT_ONCE.test(name) ? '//# allFunctionsCalledOnLoad' : '';

/** These can spare a round trip, so the lobby does not carry the lists of what they import. */
export const SELDOM_OPENED =
  /\/(course|editor|(Admin|Analysis|ApproveTv|Arrival|BigScreen|Board|Bring|Brought|History|Lessons|Link|Mistakes|Replay|Room|Tactics|Tv)Page|\w+(Actions|Banner|Dialog|Notice|Request|Toast)|move-in|push)-/;

export const WEIGHTS_FILE = /\/static\/\w+-weights-[\w-]+\.js$/;

export const WORKER_CHUNKS = [
  // WebKit runs a worker's entry file again for each chunk that imports it, so the entry holds nothing that is shared.
  { name: 'worker-core', tags: ['$initial' as const], test: (id: string) => !/\.worker\.ts/.test(id) },
  eachTurnGame(/engine.turns.(\w+).master.weights\b/, 'weights'),
];
