import { asObject, asOneOf, malformed } from '../../core/parse.js';
import type { GameDefinition } from '../contract.js';
import { FEWEST_SEATS, playersField } from '../seats.js';
import { DECK, type Card } from './cards.js';
import { legalMoves } from './moves.js';
import { applyMove, createGame, narrate, viewFor } from './rules.js';
import {
  PLAYER_COUNTS,
  VARIANTS,
  type DurakEvent,
  type DurakMove,
  type DurakOptions,
  type DurakState,
  type DurakView,
} from './types.js';

const [DEFAULT_VARIANT] = VARIANTS;

function parseOptions(raw: unknown): DurakOptions {
  const { players = FEWEST_SEATS, variant = DEFAULT_VARIANT } = asObject(raw, 'The options');
  return {
    players: asOneOf(players, 'The number of players', PLAYER_COUNTS),
    variant: asOneOf(variant, 'The variant', VARIANTS),
  };
}

function asCard(value: unknown, what: string): Card {
  const card = DECK.find((known) => known === value);
  if (!card) throw malformed(`${what} must be a rank from 6 to A and a suit, such as 6S, 10H, QD or AC.`);
  return card;
}

function parseMove(raw: unknown): DurakMove {
  const fields = asObject(raw, 'The move');
  const kind = asOneOf(fields.kind, 'The kind of move', ['attack', 'defend', 'transfer', 'take', 'done']);
  if (kind === 'take' || kind === 'done') return { kind };
  const card = asCard(fields.card, 'The card');
  return kind === 'defend'
    ? { kind, card, against: asCard(fields.against, 'The card to beat') }
    : { kind, card };
}

/** A move is meant for one bout, a throw-in for one defender, and `done` for the ranks that were on the table. */
const outdates = (event: DurakEvent, { kind }: DurakMove): boolean =>
  event.ended !== undefined ||
  (kind === 'attack' && event.kind === 'transfer') ||
  (kind === 'done' && event.newRank === true);

export const durak = {
  id: 'durak',
  optionFields: [
    playersField(PLAYER_COUNTS),
    { key: 'variant', choices: VARIANTS.map((id) => ({ id, value: id })), initial: DEFAULT_VARIANT },
  ],
  seatsDiffer: false,
  scoreSense: 'none',
  parseOptions,
  parseMove,
  createGame,
  legalMoves,
  applyMove,
  narrate,
  scoreOf: () => null,
  viewFor,
  outdates,
  finishOrder: ({ outIn }) => outIn,
} satisfies GameDefinition<DurakOptions, DurakState, DurakMove, DurakEvent, DurakView>;
