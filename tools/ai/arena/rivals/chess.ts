import { at } from '../../../../engine/core/lists.js';
import { writeFen } from '../../../../engine/turns/chess/diagram.js';
import { chess, type ChessState } from '../../../../engine/turns/chess/index.js';
import { installPeer } from '../../../setup/command/peers.js';
import type { Field, Player } from '../player.js';
import { openingFor } from './chess-openings.js';
import { stockfishAt } from './chess-stockfish.js';

interface JsChessEngine {
  readonly ai: (fen: string, options: { level: number; play: boolean }) => { move: Record<string, string> };
}

/** It searches to its level's depth, however long that takes. */
async function jsChessEngineAt(level: number): Promise<Player<ChessState>> {
  const { ai } = await installPeer('js-chess-engine', '2.4.6').load<JsChessEngine>('js-chess-engine');
  return {
    chooseMove({ view }) {
      const { move } = ai(writeFen(view), { level, play: false });
      const [from, to] = at(Object.entries(move), 0).map((square) => square.toLowerCase());
      // It names only the squares, and always promotes to a queen.
      const meant = chess
        .legalMoves(view)
        .find((legal) => legal.from === from && legal.to === to && (legal.promotion ?? 'q') === 'q');
      if (!meant)
        throw new Error(`js-chess-engine chose ${from}${to}, which is illegal in ${writeFen(view)}.`);
      return meant;
    },
  };
}

export const chessField: Field = {
  rivals: {
    'stockfish-2200': (terms) => stockfishAt(2200, terms),
    'stockfish-2400': (terms) => stockfishAt(2400, terms),
    'stockfish-2600': (terms) => stockfishAt(2600, terms),
    'js-chess-engine': () => jsChessEngineAt(5),
  },
  opening: openingFor,
};
