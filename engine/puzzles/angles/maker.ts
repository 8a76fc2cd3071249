import type { Json } from '../../core/json.js';
import { at, range } from '../../core/lists.js';
import { roll, type Random } from '../../core/random.js';
import type { PuzzleMaker } from '../maker.js';
import { chaseOf } from './chase.js';
import type { Figure } from './figure.js';
import { DeadEnd } from './generator/constructions.js';
import { fingerprint } from './generator/fingerprint.js';
import { finish } from './generator/finish.js';
import { pose } from './generator/pose.js';
import { CIRCLES } from './generator/recipes/circles.js';
import { LINES } from './generator/recipes/lines.js';
import { MIXED } from './generator/recipes/mixed.js';
import { POLYGONS } from './generator/recipes/polygons.js';
import type { Recipe } from './generator/recipes/recipe.js';
import { TRIANGLES } from './generator/recipes/triangles.js';
import { Sketch } from './generator/sketch.js';
import { drawingFaults, faultsOf } from './generator/validity.js';
import { route } from './hints.js';
import { levelNamed } from './levels.js';
import { survey } from './library/index.js';
import type { AnglesPuzzle } from './puzzle.js';
import { angles } from './rules.js';
import { THEOREMS } from './theorems.js';
import { Topology } from './topology.js';

const RECIPES = { lines: LINES, triangles: TRIANGLES, polygons: POLYGONS, circles: CIRCLES, mixed: MIXED };

/** A recipe's figure, unless its numbers made no sense or left it cramped. */
function drawFigure(recipe: Recipe, random: Random): Figure | undefined {
  const sketch = new Sketch(random);
  try {
    recipe(sketch);
  } catch (error) {
    if (error instanceof DeadEnd) return undefined;
    throw error;
  }
  const figure = finish(sketch);
  return figure && drawingFaults(new Topology(figure)).length === 0 ? figure : undefined;
}

export const anglesMaker: PuzzleMaker<AnglesPuzzle> = {
  game: angles,

  make(levelId, random, slot) {
    const level = levelNamed(levelId);
    const recipes = Object.entries(RECIPES[level.id]);
    const [recipe, draw] = at(recipes, slot % recipes.length);
    const figure = drawFigure(draw, random);
    // Short proofs are found far more often than long ones, so the long are asked for more.
    const wantedSteps = Math.max(
      ...range(level.id === 'mixed' ? 3 : 2).map(() => roll(random, ...level.steps)),
    );
    const problem = figure && pose(survey(figure, { extras: false }), level, wantedSteps, random);
    return problem ? (JSON.parse(JSON.stringify({ level: level.id, recipe, ...problem })) as Json) : null;
  },

  faults: (levelId, puzzle) => faultsOf(chaseOf(puzzle), levelNamed(levelId)),

  fingerprint: (puzzle) => fingerprint(chaseOf(puzzle)),

  /** By steps, then by how late in the course its theorems come and how busy its figure is. */
  difficulty(puzzle) {
    const chase = chaseOf(puzzle);
    const proof = route(chase, puzzle.level, [...chase.given.keys()]);
    const latest = Math.max(...proof.map(({ theorem }) => THEOREMS.indexOf(theorem)));
    return proof.length * 1000 + latest + chase.topology.angles.length + 2 * chase.given.size;
  },
};
