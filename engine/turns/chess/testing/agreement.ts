import { Chess } from 'chess.js';
import { pick, seededRandom, type Random } from '../../../core/random.js';
import { CASTLE, EMPTY, EN_PASSANT, fromOf, KING, kindOf, ROOK } from '../codes.js';
import { boardOf, codesAlong, spellMove, writeFen } from '../diagram.js';
import { legalMovesOf } from '../generate.js';
import { chess } from '../index.js';
import { sanOf } from '../san.js';
import type { ChessEvent, ChessMove, ChessState } from '../types.js';

export interface AgreedGame {
  readonly feed: readonly ChessEvent[];
  readonly reason: string;
}

/** A random move, with extra chances for the kinds that blind choice would hardly ever try. */
function chooseMove(state: ChessState, random: Random): ChessMove {
  const board = boardOf(state);
  const legal = legalMovesOf(board);
  const last = state.moves.at(-2);
  const leanings: [share: number, moves: number[]][] = [
    [0.5, legal.filter((move) => move & (CASTLE | EN_PASSANT))],
    [0.1, last ? codesAlong(legal, { from: last.to, to: last.from }) : []],
    [0.3, legal.filter((move) => board.victimOf(move) !== EMPTY)],
    [
      0.7,
      legal.filter((move) => state.castling && ![KING, ROOK].includes(kindOf(board.pieceAt(fromOf(move))))),
    ],
  ];
  const leaning = leanings.find(([share, moves]) => moves.length > 0 && random() < share);
  return spellMove(pick(random, leaning?.[1] ?? legal));
}

// Repetitions are counted here, from the peer's FEN: its own count takes an en passant capture that a pin
// forbids for a difference between positions, which the laws of chess do not.
function endOf(peer: Chess, occurrences: number): string | null {
  if (peer.isCheckmate()) return 'checkmate';
  if (peer.isStalemate()) return 'stalemate';
  if (peer.isInsufficientMaterial()) return 'material';
  if (occurrences >= 3) return 'repetition';
  return peer.isDrawByFiftyMoves() ? 'fifty-moves' : null;
}

function notationsOf(state: ChessState): string[] {
  const board = boardOf(state);
  return legalMovesOf(board).map((move) => sanOf(board, move));
}

/** Plays one seeded random game beside chess.js, and throws at the first thing that they disagree on. */
export function playBesideChessJs(seed: number): AgreedGame {
  const random = seededRandom(seed);
  const peer = new Chess();
  const occurrences = new Map<string, number>();
  const feed: ChessEvent[] = [];
  let state = chess.createGame({}, seed);
  const agree = (what: string, ours: unknown, theirs: unknown) => {
    const [left, right] = [JSON.stringify(ours), JSON.stringify(theirs)];
    if (left === right) return;
    throw new Error(`Game ${seed} at ${writeFen(state)}, ${what}: ${left} here, but ${right} in chess.js.`);
  };

  for (;;) {
    const fen = peer.fen();
    const position = fen.split(' ', 4).join(' ');
    const occurrence = (occurrences.get(position) ?? 0) + 1;
    occurrences.set(position, occurrence);
    const reason = state.status.kind === 'finished' ? state.status.reason : null;
    agree('the position', [writeFen(state), state.check], [fen, peer.inCheck()]);
    agree('the end', reason, endOf(peer, occurrence));
    if (reason) return { feed, reason };
    const theirs = peer.moves().map((san) => san.replace(/[+#]/, ''));
    agree('the legal moves', notationsOf(state).sort(), theirs.sort());

    const move = chooseMove(state, random);
    const after = chess.applyMove(state, move);
    const event = chess.narrate(state, move, after);
    const made = peer.move(move);
    const castle = made.isKingsideCastle() || made.isQueensideCastle();
    agree(
      'the move',
      [
        event.san,
        event.capture,
        event.castle,
        event.promotion,
        after.taken.slice(state.taken.length).toLowerCase(),
      ],
      [made.san, made.captured !== undefined, castle, made.isPromotion(), made.captured ?? ''],
    );
    feed.push(event);
    state = after;
  }
}
