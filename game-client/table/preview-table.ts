import { signal } from '@preact/signals';
import { SEATS, viewOf, type GameDefinition, type Pair } from '../../engine/turns/contract.js';
import { SequenceError } from '../../engine/turns/match.js';
import { NO_OFFER_STATES, type Table, type TableState } from './table.js';

const notStarted = () => Promise.reject(new SequenceError('not-playing', 'No game has been started.'));

/** The opening position with nobody at it. */
export function previewTable(game: GameDefinition, options: object, names: Pair<string>): Table {
  const state = signal<TableState>({
    phase: 'preview',
    options,
    view: viewOf(game, game.createGame(options, 0), SEATS[0]),
    feed: [],
    moves: [],
    seats: [SEATS[0]],
    mover: null,
    names,
    clock: null,
    offers: NO_OFFER_STATES,
    messages: [],
    delay: null,
  });
  return {
    id: 'preview',
    game,
    state,
    asksConsent: false,
    play: notStarted,
    resign: notStarted,
    negotiate: notStarted,
  };
}
