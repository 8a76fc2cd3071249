import attackPicture from '../../assets/art/durak/help-attack.svg';
import defendPicture from '../../assets/art/durak/help-defend.svg';
import goalPicture from '../../assets/art/durak/help-goal.svg';
import takePicture from '../../assets/art/durak/help-take.svg';
import transferPicture from '../../assets/art/durak/help-transfer.svg';
import comet from '../../assets/art/durak/seat-comet.svg';
import moon from '../../assets/art/durak/seat-moon.svg';
import planet from '../../assets/art/durak/seat-planet.svg';
import rocket from '../../assets/art/durak/seat-rocket.svg';
import star from '../../assets/art/durak/seat-star.svg';
import sun from '../../assets/art/durak/seat-sun.svg';
import type { TurnsLook } from '../turns/look.js';
import { BLUE_FELT } from '../turns/materials.js';
import { DurakScene } from './scene.js';
import { cue, instruction, tell, waiting, whyEnded } from './telling.js';
import type { Durak } from './types.js';

export const look: TurnsLook<Durak> = {
  createScene: (services) => new DurakScene(services),
  sideMarks: [star, moon, rocket, planet, comet, sun],
  shape: 'fill',
  ...BLUE_FELT,
  showsSeats: true,
  computerPaceMs: 800,
  variant: ({ variant }, t) => t(`options.variant.${variant}`),
  help: ({ variant }) => [
    { key: 'goal', picture: goalPicture },
    { key: 'attack', picture: attackPicture },
    { key: 'defend', picture: defendPicture },
    { key: 'take', picture: takePicture },
    ...(variant === 'transfer' ? [{ key: 'transfer', picture: transferPicture }] : []),
  ],
  tell,
  cue,
  instruction,
  waiting,
  whyEnded,
};
