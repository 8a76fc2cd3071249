import lay from '../../assets/art/crossmath/help-lay.svg';
import lines from '../../assets/art/crossmath/help-lines.svg';
import order from '../../assets/art/crossmath/help-order.svg';
import reason from '../../assets/art/crossmath/help-reason.svg';
import type { Grid } from '../../engine/puzzles/crossmath/grid.js';
import { crossmath, type Tiles } from '../../engine/puzzles/crossmath/rules.js';
import type { PuzzleLook } from '../puzzles/look.js';
import { CrossmathScene } from './scene.js';

export const look: PuzzleLook<Grid, Tiles> = {
  game: crossmath,
  createScene: (services) => new CrossmathScene(services),
  help: Object.entries({ lines, order, lay, reason }).map(([key, picture]) => ({ key, picture })),
  tools: [{ id: 'check', icon: 'check' }],
};
