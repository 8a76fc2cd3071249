import { signal } from '@preact/signals';
import { viewOf, type GameDefinition } from '../../../engine/turns/contract.js';
import { SequenceError } from '../../../engine/turns/match.js';
import { UNATTENDED, type Table, type TableState } from './table.js';

const notStarted = () => Promise.reject(new SequenceError('not-playing', 'No game has been started.'));

/** The opening position with nobody at it. */
export function previewTable(game: GameDefinition, options: object, names: readonly string[]): Table {
  const state = signal<TableState>({
    phase: 'preview',
    options,
    view: viewOf(game, game.createGame(options, 0), 0),
    feed: [],
    moves: [],
    seats: [0],
    mover: null,
    names,
    ...UNATTENDED,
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
