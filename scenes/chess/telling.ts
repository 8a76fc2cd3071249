import { at, sum } from '../../engine/core/lists.js';
import type { ChessEvent, ChessState } from '../../engine/turns/chess/types.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import { fileOf, rankOf, squareAt, type Piece } from '../squares/squares.js';
import type { Words } from '../stage/services.js';
import type { Telling, Told } from '../turns/look.js';
import { pieceLettered, placementOf, type Chess } from './board.js';

/** What each kind is worth in pawns, as players count it; the dearest first. */
const POINTS: Readonly<Record<string, number>> = { q: 9, r: 5, b: 3, n: 3, p: 1 };

const kindMovedIn = ({ san }: ChessEvent): string =>
  /^[KQRBN]/.test(san) ? san.charAt(0).toLowerCase() : 'p';

/** A pawn's capture of the square that an enemy pawn has just crossed. */
function isEnPassant({ view: { moves }, feed }: Telling<Chess>, ply: number): boolean {
  const { from, to } = at(moves, ply);
  const before = moves[ply - 1];
  if (!before || feed.slice(ply - 1, ply + 1).some((event) => kindMovedIn(event) !== 'p')) return false;
  const onFile = (rank: number) => squareAt(fileOf(to), rank);
  return before.to === onFile(rankOf(from)) && before.from === onFile(2 * rankOf(to) - rankOf(from));
}

function deedOf(event: ChessEvent, telling: Telling<Chess>, ply: number): string {
  const { t, view, feed } = telling;
  const { from, to } = at(view.moves, ply);
  if (event.castle) return t(to > from ? 'told.castleShort' : 'told.castleLong');
  const piece = t(`kinds.${kindMovedIn(event)}`);
  if (!event.capture) return t('told.move', { piece, from, to });
  const victim = pieceLettered(view.taken.charAt(feed.slice(0, ply).filter(({ capture }) => capture).length));
  const values = { piece, from, to, victim: t(`victims.${victim.kind}`) };
  return t(isEnPassant(telling, ply) ? 'told.enPassant' : 'told.capture', values);
}

/** A move in words, for Comms and screen readers. The move list has the notation. */
export function tellMove(event: ChessEvent, telling: Telling<Chess>): Told[] {
  const { t, view, feed } = telling;
  const { by, capture, check, mate } = event;
  const ply = feed.indexOf(event);
  const { promotion } = at(view.moves, ply);
  const parts = [
    deedOf(event, telling, ply),
    promotion && t(`told.becomes.${promotion}`),
    check && t(mate ? 'told.mate' : 'told.check'),
  ];
  const text = parts.filter(Boolean).join(', ');
  return [capture || check || promotion ? { by, text, favours: by } : { by, text }];
}

export function cueOf({ check, promotion, castle, capture }: ChessEvent): string {
  if (check) return 'chess.check';
  if (promotion) return 'squares.crown';
  return castle ? 'chess.castle' : capture ? 'squares.capture' : 'squares.move';
}

export interface Spoils {
  /** The dearest first. */
  readonly pieces: readonly Piece[];
  /** By how many pawns the seat's pieces on the board outweigh the other's; 0 if they do not. */
  readonly lead: number;
  readonly text: string;
}

export function spoilsOf(view: ChessState, seat: Side, t: Words): Spoils {
  const taken = [...view.taken].map(pieceLettered).filter((piece) => piece.seat !== seat);
  const groups = Object.keys(POINTS)
    .map((kind) => taken.filter((piece) => piece.kind === kind))
    .filter((group) => group.length > 0);
  const onBoard = [...placementOf(view).values()];
  const pointsOf = (owner: Side) =>
    sum(onBoard.map(({ seat, kind }) => (seat === owner ? (POINTS[kind] ?? 0) : 0)));
  const lead = Math.max(0, pointsOf(seat) - pointsOf(otherSide(seat)));
  const list = groups.map((group) => t(`counted.${at(group, 0).kind}`, { count: group.length })).join(', ');
  const sentences = [list ? t('taken', { list }) : t('takenNone'), lead > 0 && t('lead', { count: lead })];
  return { pieces: groups.flat(), lead, text: sentences.filter(Boolean).join(' ') };
}
