import { pick } from '../../../../core/random.js';
import type { Construction } from '../constructions.js';
import type { Shape } from '../shapes.js';
import type { Sketch } from '../sketch.js';

/** Draws one figure from the sketch's random numbers. */
export type Recipe = (sketch: Sketch) => void;

/** By name. A set's slots take them in turn, so each has an even share. */
export type Recipes = Readonly<Record<string, Recipe>>;

/** One of `shapes`, then one construction out of each of the `layers`. */
export const composed =
  (shapes: readonly Shape[], ...layers: (readonly Construction[])[]): Recipe =>
  (sketch) => {
    const corners = pick(sketch.random, shapes)(sketch);
    for (const layer of layers) pick(sketch.random, layer)(sketch, corners);
  };

/** In a layer, the chance of adding nothing. */
export const nothing: Construction = () => undefined;
