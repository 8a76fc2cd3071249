import type { Random } from '../../core/random.js';
import type { GameDefinition, Position, Viewer } from '../contract.js';
import type { PlayedGame } from './random-play.js';
import { loadTestingHelper } from './secrets.js';

/** Another way that a game could have gone, which one viewer should be unable to tell from the first. */
export interface Twin<State extends Position = Position> {
  /** The same moves, but for those that carry a secret, such as a fleet. */
  readonly moves: readonly object[];
  /** Where secrets come from the seed: applied to each new state, it puts the twin's in their place. */
  readonly rig?: (state: State) => State;
}

/** `played` stops short of the game's end, when secrets may be told. */
export type MakeTwin<State extends Position = Position> = (
  played: PlayedGame & { readonly states: readonly State[] },
  viewer: Viewer,
  random: Random,
) => Twin<State>;

/** A game with `viewFor` exports `makeTwin` from its own `testing/twin.ts`. */
export const loadMakeTwin = (game: GameDefinition) => loadTestingHelper<MakeTwin>(game, 'twin', 'makeTwin');
