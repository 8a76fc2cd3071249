import { at, range } from '../../../engine/core/lists.js';
import { writeFen } from '../../../engine/turns/chess/diagram.js';
import { OPENING_FEN } from '../../../engine/turns/chess/state.js';
import type { ChessMove, ChessState } from '../../../engine/turns/chess/types.js';
import type { Match } from '../../../engine/turns/match.js';
import { startEngine, stockfishPath, uciOf } from '../../ai/arena/rivals/chess-stockfish.js';
import { Cache } from '../../setup/command/cache.js';
import type { Reference } from './tally.js';

const NODES = 250_000;
const SLOPE = 0.00368;

/** The mover's, from a score such as `cp 35` or `mate -2`. */
function chancesIn(score: string): number {
  const [kind, amount] = score.split(' ');
  return kind === 'mate' ? Number(Number(amount) > 0) : 1 / (1 + Math.exp(-SLOPE * Number(amount)));
}

/** Stockfish on one thread, which searches each position afresh and so always gives it the same score. */
export async function stockfishReference(): Promise<Reference> {
  const { child, tell, ask } = startEngine(stockfishPath());
  const greeting = await ask('uci', 'uciok');
  const name = greeting.find((line) => line.startsWith('id name '))?.slice('id name '.length) ?? 'Stockfish';
  const scores = new Cache<string>('review', name.replaceAll(/\W+/g, '-'));

  /** For the seat to move after `count` moves of the game, and then `instead` if it is given. */
  async function chancesAfter({ game, options, plies }: Match, count: number, ...instead: object[]) {
    const fen = writeFen(game.createGame(options, 0) as ChessState);
    const moves = [...plies.slice(0, count).map(({ move }) => move), ...instead] as ChessMove[];
    const position = `${fen === OPENING_FEN ? 'startpos' : `fen ${fen}`} moves ${moves.map(uciOf).join(' ')}`;
    const score = await scores.get(position, async () => {
      tell('ucinewgame', `position ${position}`);
      const lines = await ask(`go nodes ${NODES}`, 'bestmove');
      const told = lines.flatMap((line) => /(?<= score )\w+ -?\d+/.exec(line) ?? []);
      return at(told, told.length - 1);
    });
    return chancesIn(score);
  }

  return {
    name: `${name} at ${NODES} nodes`,
    async lossesIn(match) {
      const chances: number[] = [];
      for (const count of range(match.plies.length + 1)) chances.push(await chancesAfter(match, count));
      return chances.slice(1).map((replier, ply) => at(chances, ply) - (1 - replier));
    },
    gainOf: async (match, ply, better) =>
      (await chancesAfter(match, ply + 1)) - (await chancesAfter(match, ply, better)),
    close: () => child.kill(),
  };
}
