import { at } from '../../../engine/core/lists.js';
import { winsAtOnce } from '../../../engine/puzzles/tactics/rules.js';
import { moverOf } from '../../../engine/turns/contract.js';
import { startEngine, stockfishPath } from '../../ai/arena/rivals/chess-stockfish.js';
import { choicesIn, type Ply, type Subject } from './subject.js';

/** A search, and the centipawns that the solution must reach and that no other move may pass. */
export interface Standard {
  readonly nodes: number;
  readonly best: number;
  readonly second: number;
}

/** A move that meets any of these is sound. The shorter the search, the wider the margin that it must show. */
export const MINING_STANDARDS: readonly Standard[] = [
  { nodes: 15_000, best: 350, second: 30 },
  { nodes: 60_000, best: 260, second: 100 },
];
export const FULL_STANDARD: Standard = { nodes: 1_000_000, best: 200, second: 150 };

const MATE = 100_000;
const NODES_A_MEGABYTE = 50_000;

/** The score and first move of the deepest finished line of a rank. */
function lineIn(heard: readonly string[], rank: number): { score: number; word: string } {
  const pattern = new RegExp(` multipv ${rank} score (cp|mate) (-?\\d+) nodes .* pv (\\w+)`);
  const [, kind, amount, word = ''] =
    heard
      .map((line) => pattern.exec(line))
      .filter(Boolean)
      .at(-1) ?? [];
  return { score: kind === 'mate' ? Math.sign(Number(amount)) * MATE : Number(amount), word };
}

/** Stockfish on one thread, which searches each position afresh and so always says the same of it. */
function startStockfish({ game, fenOf }: Subject) {
  const { child, tell, ask } = startEngine(stockfishPath());
  tell('uci', 'setoption name MultiPV value 2');

  async function faultAt(ply: Ply, standards: readonly Standard[]): Promise<string | null> {
    const { before, move } = ply;
    const word = game.writeMove(move);
    const rivals = game.board
      .legalMoves(before, moverOf(before))
      .filter((each) => !winsAtOnce(game, before, each));
    const words = new Set([word, ...rivals.map(game.writeMove)]);
    if (words.size === 1) return null;
    const { nodes, best, second } = at(standards, 0);
    tell(
      `setoption name Hash value ${Math.ceil(nodes / NODES_A_MEGABYTE)}`,
      'ucinewgame',
      `position fen ${fenOf(before)}`,
    );
    const heard = await ask(`go nodes ${nodes} searchmoves ${[...words].join(' ')}`, 'bestmove');
    const [top, next] = [lineIn(heard, 1), lineIn(heard, 2)];
    if (top.word === word && top.score >= best && next.score <= second) return null;
    const isNear = top.word === word && top.score >= FULL_STANDARD.best && next.score <= FULL_STANDARD.second;
    return isNear && standards.length > 1
      ? faultAt(ply, standards.slice(1))
      : `For ${word}, Stockfish gives ${top.word} ${top.score} and ${next.word} ${next.score}.`;
  }

  return {
    /** Why Stockfish does not bear a line out, or `null` if it does. */
    async faultIn(line: readonly Ply[], standards: readonly Standard[]): Promise<string | null> {
      for (const ply of choicesIn(line)) {
        const fault = await faultAt(ply, standards);
        if (fault) return fault;
      }
      return null;
    },
    close: () => child.kill(),
  };
}

export type Stockfish = ReturnType<typeof startStockfish>;

export const stockfishFor = (subject: Subject): Stockfish | undefined =>
  subject.game.board.id === 'chess' ? startStockfish(subject) : undefined;
