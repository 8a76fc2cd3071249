import type { GameDefinition } from './contract.js';
import { FEWEST_SEATS, seatCount } from './seats.js';
import { clockNamed } from './time-control.js';

export const takesClock = (game: GameDefinition, options: object): boolean =>
  game.clocksOf !== undefined && seatCount(options) === FEWEST_SEATS;

/** The options that a form's choices (field key to choice id) stand for. */
export function optionsFrom(game: GameDefinition, chosen: Readonly<Record<string, string>> = {}): object {
  const entries = game.optionFields.map(({ key, choices, initial }) => {
    const choice = choices.find(({ id }) => id === chosen[key]) ?? choices.find(({ id }) => id === initial);
    return [key, choice?.value];
  });
  const options = game.parseOptions(Object.fromEntries(entries));
  return takesClock(game, options)
    ? game.parseOptions({ ...options, clock: clockNamed(chosen.clock) })
    : options;
}
