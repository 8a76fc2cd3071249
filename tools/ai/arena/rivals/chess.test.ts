import { afterEach, expect, test } from '@jest/globals';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../../../engine/core/lists.js';
import { chess } from '../../../../engine/turns/chess/index.js';
import { OPENING_FEN } from '../../../../engine/turns/chess/state.js';
import { play } from '../../../../engine/turns/chess/testing/play.js';
import { openingFor } from './chess-openings.js';
import { stockfishAt } from './chess-stockfish.js';

const terms = { game: chess, options: {}, ms: 5 };
const { STOCKFISH_PATH = '' } = process.env;
const folders = [];

afterEach(() => {
  process.env.STOCKFISH_PATH = STOCKFISH_PATH;
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true });
});

/** Puts a script in Stockfish's place, and returns the file in which it may log. */
function standIn(script) {
  const folder = mkdtempSync(join(tmpdir(), 'uci-'));
  folders.push(folder);
  process.env.STOCKFISH_PATH = join(folder, 'engine.cjs');
  writeFileSync(process.env.STOCKFISH_PATH, `#!${process.execPath}\n${script}`, { mode: 0o755 });
  return join(folder, 'log');
}

test('thirty pairs of games start from thirty legal positions', () => {
  const boards = range(30).map(
    (pair) => openingFor(pair).reduce(chess.applyMove, chess.createGame({}, 0)).board,
  );
  expect(new Set(boards).size).toBe(30);
});

test('Stockfish is told its rating and the whole game, and is stopped only once it has had its time', async () => {
  const log = standIn(`
    const answers = { uci: 'option name UCI_Elo type spin\\nuciok', isready: 'readyok', stop: 'bestmove g1f3' };
    require('readline').createInterface(process.stdin).on('line', (line) => {
      require('fs').appendFileSync(__dirname + '/log', line + '\\n');
      if (line === 'go infinite') setTimeout(() => setInterval(() => {}, 1), 100);
      if (answers[line]) console.log(answers[line]);
    });`);
  const rival = await stockfishAt(2200, terms);
  try {
    const before = rival.cpuMsElsewhere();
    const move = await rival.chooseMove({ view: play('e2e4 e7e5').state, seed: 0, ply: 2 });
    expect(rival.cpuMsElsewhere() - before).toBeGreaterThanOrEqual(terms.ms);
    expect(chess.parseMove(move)).toEqual({ from: 'g1', to: 'f3' });
    expect(readFileSync(log, 'utf8').split('\n')).toEqual(
      expect.arrayContaining([
        'setoption name UCI_LimitStrength value true',
        'setoption name UCI_Elo value 2200',
        `position fen ${OPENING_FEN} moves e2e4 e7e5`,
      ]),
    );
  } finally {
    rival.close();
  }
}, 30_000);

test('a Stockfish that is missing, or is something else, is named', async () => {
  process.env.STOCKFISH_PATH = standIn('');
  await expect(stockfishAt(2200, terms)).rejects.toThrow('which does not exist');
  standIn('');
  await expect(stockfishAt(2200, terms)).rejects.toThrow('did not answer "uci"');
}, 30_000);
