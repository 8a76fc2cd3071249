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

/** Loads what a game with `viewFor` must export from a file in its own `testing` folder. */
export async function loadTestingHelper<Helper>(
  { id }: GameDefinition,
  file: string,
  name: string,
): Promise<Helper> {
  const exists = existsSync(new URL(`../${id}/testing/${file}.ts`, import.meta.url));
  const found = exists
    ? ((await import(`../${id}/testing/${file}.js`)) as Record<string, Helper>)[name]
    : undefined;
  if (found) return found;
  throw new Error(
    `${id} hides something, so engine/turns/${id}/testing/${file}.ts must export ${name}. ` +
      'Its type is in engine/turns/testing.',
  );
}

export const loadWithOtherSecrets = (game: GameDefinition) =>
  loadTestingHelper<WithOtherSecrets>(game, 'secrets', 'withOtherSecrets');
