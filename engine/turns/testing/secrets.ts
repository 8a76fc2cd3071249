import { existsSync } from 'node:fs';
import type { Random } from '../../core/random.js';
import type { GameDefinition, Position, Viewer } from '../contract.js';

/**
 * A state that differs from `state` only in what `viewer` may not know: the other fleet, the other hand,
 * the stock, the seed. It is asked only about games that are not over.
 */
export type WithOtherSecrets<State extends Position = Position> = (
  state: State,
  viewer: Viewer,
  random: Random,
) => State;

/** A game with `viewFor` exports `withOtherSecrets` from its own `testing/secrets.ts`. */
export async function loadWithOtherSecrets({ id }: GameDefinition): Promise<WithOtherSecrets> {
  if (!existsSync(new URL(`../${id}/testing/secrets.ts`, import.meta.url))) {
    throw new Error(
      `${id} hides something, so engine/turns/${id}/testing/secrets.ts must export withOtherSecrets. ` +
        'Its type is in engine/turns/testing/secrets.ts.',
    );
  }
  const found = (await import(`../${id}/testing/secrets.js`)) as { withOtherSecrets: WithOtherSecrets };
  return found.withOtherSecrets;
}
