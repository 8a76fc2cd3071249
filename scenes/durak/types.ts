import type { Card } from '../../engine/turns/durak/cards.js';
import type {
  CardMove,
  DurakEvent,
  DurakMove,
  DurakOptions,
  DurakView,
  Pair,
} from '../../engine/turns/durak/types.js';
import type { Point } from '../stage/geometry.js';
import type { Words } from '../stage/services.js';
import type { BoardFrame } from '../turns/board-scene.js';
import type { Deck } from './card-art.js';
import type { Zones } from './zones.js';

export interface Durak {
  options: DurakOptions;
  view: DurakView;
  move: DurakMove;
  event: DurakEvent;
}

export type Frame = BoardFrame<Durak>;

/** A card that the player is pointing at, has chosen, or is dragging. */
export interface Grip {
  readonly card: Card;
  readonly kind: 'pointed' | 'chosen' | 'dragged';
  /** Where a dragged card is. */
  readonly point?: Point;
}

export interface Setting {
  readonly frame: Frame;
  readonly zones: Zones;
  readonly deck: Deck;
  /** The cards in the middle: the bout's, or those of one that has just ended. */
  readonly table: readonly Pair[];
  readonly grip: Grip | null;
  readonly t: Words;
}

export const cardId = (card: Card): string => `card:${card}`;
export const pairId = (attack: Card): string => `table:${attack}`;
/** The free place on the table, for an attack or a transfer. */
export const FREE_PLACE = 'place';

export const placeOf = (move: CardMove): string =>
  move.kind === 'defend' ? pairId(move.against) : FREE_PLACE;

export const cardMoves = ({ legalMoves }: Frame): CardMove[] => legalMoves.filter((move) => 'card' in move);

export const movesWith = (frame: Frame, card: Card | undefined): CardMove[] =>
  cardMoves(frame).filter((move) => move.card === card);

/** `take` or `done`, whichever the player may say. */
export const spokenMove = ({ legalMoves }: Frame): DurakMove | undefined =>
  legalMoves.find((move) => !('card' in move));
