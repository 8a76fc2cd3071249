import { pick, type Random } from '../../../engine/core/random.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { hasPart, manifests } from '../../../engine/turns/games.js';
import { requireGame } from '../../../engine/turns/registry.js';
import { seatsOf } from '../../../engine/turns/seats.js';
import { optionSetsOf } from '../../../engine/turns/testing/random-play.js';
import type { Family } from '../../../host/testing/family.js';

/** By seat. */
export const SITTERS = ['member', 'onlooker', 'admin'] as const;

export const gamesForThree: readonly GameDefinition[] = manifests
  .filter(({ seats }) => seats.most >= SITTERS.length)
  .map(({ id }) => requireGame(id));

export const hasComputer = ({ id }: GameDefinition): boolean => hasPart(id, 'computer');

/** The sitters, with computers in any further seats. No countdown runs, since its end would look like a case's doing. */
export function largerInvitation(family: Family, game: GameDefinition, players: number) {
  const options = game.parseOptions({ players, seconds: null });
  const seats = seatsOf(options).map((seat) => {
    const sitter = SITTERS[seat];
    return sitter ? { id: family.ids[sitter], name: sitter } : { computer: 'easy' };
  });
  return { game: game.id, options, seats };
}

export function anyLargerInvitation(family: Family, random: Random) {
  const game = pick(random, gamesForThree);
  const sizes = optionSetsOf(game).map((options) => seatsOf(options).length);
  return largerInvitation(
    family,
    game,
    Math.max(SITTERS.length, hasComputer(game) ? pick(random, sizes) : 0),
  );
}
