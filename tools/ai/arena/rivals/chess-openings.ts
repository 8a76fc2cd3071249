import { at } from '../../../../engine/core/lists.js';
import { boardOf, readFen, spellMove } from '../../../../engine/turns/chess/diagram.js';
import { legalMovesOf } from '../../../../engine/turns/chess/generate.js';
import { sanOf } from '../../../../engine/turns/chess/san.js';
import { OPENING_FEN } from '../../../../engine/turns/chess/state.js';
import type { ChessMove } from '../../../../engine/turns/chess/types.js';

/** Four moves of thirty sound openings, mixed so that a short match meets every family. */
const OPENINGS = Object.values({
  ruyLopez: 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6',
  queensGambitDeclined: 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7',
  openSicilian: 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6',
  kingsIndian: 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6',
  englishFourKnights: 'c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5',
  frenchWinawer: 'e4 e6 d4 d5 Nc3 Bb4 e5 c5',
  nimzoIndian: 'd4 Nf6 c4 e6 Nc3 Bb4 e3 O-O',
  caroKann: 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5',
  slav: 'd4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4',
  reti: 'Nf3 d5 g3 Nf6 Bg2 c6 O-O Bg4',
  italian: 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6',
  grunfeld: 'd4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5',
  sicilianTaimanov: 'e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6',
  london: 'd4 d5 Nf3 Nf6 Bf4 c5 e3 Nc6',
  symmetricalEnglish: 'c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7',
  scotch: 'e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6',
  queensIndian: 'd4 Nf6 c4 e6 Nf3 b6 g3 Bb7',
  pirc: 'e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7',
  queensGambitAccepted: 'd4 d5 c4 dxc4 Nf3 Nf6 e3 e6',
  scandinavian: 'e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6',
  dutch: 'd4 f5 g3 Nf6 Bg2 g6 Nf3 Bg7',
  petroff: 'e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4',
  catalan: 'd4 Nf6 c4 e6 g3 d5 Bg2 Be7',
  sicilianAlapin: 'e4 c5 c3 Nf6 e5 Nd5 d4 cxd4',
  benoni: 'd4 Nf6 c4 c5 d5 e6 Nc3 exd5',
  frenchTarrasch: 'e4 e6 d4 d5 Nd2 Nf6 e5 Nfd7',
  vienna: 'e4 e5 Nc3 Nf6 f4 d5 fxe5 Nxe4',
  caroKannAdvance: 'e4 c6 d4 d5 e5 Bf5 Nf3 e6',
  closedSicilian: 'e4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7',
  alekhine: 'e4 Nf6 e5 Nd5 d4 d6 Nf3 Bg4',
});

export function openingFor(pair: number): ChessMove[] {
  const board = boardOf(readFen(OPENING_FEN));
  const line = at(OPENINGS, pair % OPENINGS.length);
  return line.split(' ').map((san) => {
    const move = legalMovesOf(board).find((legal) => sanOf(board, legal) === san);
    if (move === undefined) throw new Error(`${san} cannot be played in ${line}.`);
    board.make(move);
    return spellMove(move);
  });
}
