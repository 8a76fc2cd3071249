import bolt from '../../assets/art/sketch/bolt.svg';
import drop from '../../assets/art/sketch/drop.svg';
import heart from '../../assets/art/sketch/heart.svg';
import drawPicture from '../../assets/art/sketch/help-draw.svg';
import guessPicture from '../../assets/art/sketch/help-guess.svg';
import penPicture from '../../assets/art/sketch/help-pen.svg';
import scorePicture from '../../assets/art/sketch/help-score.svg';
import moon from '../../assets/art/sketch/moon.svg';
import planet from '../../assets/art/sketch/planet.svg';
import rocket from '../../assets/art/sketch/rocket.svg';
import star from '../../assets/art/sketch/star.svg';
import sun from '../../assets/art/sketch/sun.svg';
import type { TurnsLook } from '../turns/look.js';
import { PAPER } from '../turns/materials.js';
import { SketchScene } from './scene.js';
import { cue, instruction, tell, waiting } from './telling.js';
import type { Sketch } from './types.js';

export const look: TurnsLook<Sketch> = {
  createScene: (services) => new SketchScene(services),
  sideMarks: [star, moon, planet, rocket, heart, drop, sun, bolt],
  shape: 'fill',
  ...PAPER,
  variant: ({ rounds }, t) => t('variant', { count: rounds }),
  help: ({ seconds }) => [
    { key: 'draw', picture: drawPicture },
    { key: 'guess', picture: guessPicture },
    { key: seconds === null ? 'scoreUntimed' : 'score', picture: scorePicture },
    { key: 'pen', picture: penPicture },
  ],
  tell,
  cue,
  instruction,
  waiting,
};
