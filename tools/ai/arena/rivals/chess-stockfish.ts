import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../../../engine/core/lists.js';
import { writeFen } from '../../../../engine/turns/chess/diagram.js';
import { chess, type ChessState } from '../../../../engine/turns/chess/index.js';
import type { ChessMove } from '../../../../engine/turns/chess/types.js';
import { say } from '../../../setup/process.js';
import { installWithApt, onPath } from '../../../setup/programs.js';
import type { Player, Terms } from '../player.js';

/** Debian puts it here, which is not on root's PATH. */
const DEBIAN_PATH = '/usr/games/stockfish';

export function stockfishPath(): string {
  const named = process.env.STOCKFISH_PATH;
  if (named && !existsSync(named)) throw new Error(`STOCKFISH_PATH names ${named}, which does not exist.`);
  const found = named || onPath(['stockfish', 'stockfish.exe']);
  if (found) return found;
  if (existsSync(DEBIAN_PATH)) return DEBIAN_PATH;
  say('Installing Stockfish to compare with.');
  if (installWithApt('stockfish')) return DEBIAN_PATH;
  throw new Error(
    'Stockfish was not found. Install it (`sudo apt-get install stockfish`), or set STOCKFISH_PATH.',
  );
}

/** The CPU milliseconds of all a process's threads, as Linux counts them. */
function cpuMsOf(pid: number | undefined): number {
  const folder = `/proc/${pid}/task`;
  return (
    sum(readdirSync(folder).map((task) => parseInt(readFileSync(`${folder}/${task}/schedstat`, 'utf8')))) /
    1e6
  );
}

export const uciOf = ({ from, to, promotion }: ChessMove): string => from + to + (promotion ?? '');

/** A program that speaks the Universal Chess Interface. */
export function startEngine(path: string) {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let trouble = 'it ended';
  for (const source of [child, child.stdin])
    source.once('error', ({ message }: Error) => (trouble = message));
  const tell = (...commands: string[]) => child.stdin.write(`${commands.join('\n')}\n`);

  /** Returns the lines up to the one that starts with `last`. */
  async function ask(command: string, last: string): Promise<string[]> {
    tell(command);
    const heard: string[] = [];
    while (!heard.at(-1)?.startsWith(last)) {
      const line = await lines.next();
      if (line.done) throw new Error(`${path} did not answer "${command}": ${trouble}.`);
      heard.push(line.value);
    }
    return heard;
  }
  return { child, tell, ask };
}

/**
 * Stockfish held to a rating, on one thread. `go movetime` would starve it on a busy machine, so it is stopped once
 * it has had the same CPU time as master. Only where Linux's count is missing does the wall clock decide.
 */
export async function stockfishAt(elo: number, { options, ms }: Terms): Promise<Player<ChessState>> {
  const path = stockfishPath();
  const { child, tell, ask } = startEngine(path);
  const greeting = await ask('uci', 'uciok');
  if (!greeting.some((line) => line.startsWith('option name UCI_Elo '))) {
    child.kill();
    throw new Error(`${path} has no UCI_Elo option.`);
  }
  const settings = { Threads: 1, UCI_LimitStrength: true, UCI_Elo: elo };
  tell(...Object.entries(settings).map(([name, value]) => `setoption name ${name} value ${value}`));
  await ask('isready', 'readyok');

  const hasCpuClock = existsSync(`/proc/${child.pid}/schedstat`);
  const clock = () => (hasCpuClock ? cpuMsOf(child.pid) : performance.now());
  const name = greeting.find((line) => line.startsWith('id name '))?.slice('id name '.length) ?? path;
  say(`  ${name} at UCI_Elo ${elo}, timed by ${hasCpuClock ? 'its CPU time' : 'the wall clock'}`);
  const firstPosition = writeFen(chess.createGame(chess.parseOptions(options), 0));
  let lastPly = Infinity;

  return {
    async chooseMove({ view, ply }) {
      if (ply <= lastPly) tell('ucinewgame');
      lastPly = ply;
      // The whole game, so that it sees repetitions.
      const moves = view.moves.map(uciOf);
      tell(`position fen ${firstPosition} moves ${moves.join(' ')}`);
      await ask('isready', 'readyok');
      const due = clock() + ms;
      tell('go infinite');
      for (let left = ms; left > 0 && child.exitCode === null; left = due - clock()) await sleep(left);
      const [, word = ''] = (await ask('stop', 'bestmove')).at(-1)?.split(' ') ?? [];
      return { from: word.slice(0, 2), to: word.slice(2, 4), promotion: word[4] };
    },
    cpuMsElsewhere: clock,
    close: () => child.kill(),
  };
}
