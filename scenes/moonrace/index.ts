import bump from '../../assets/art/moonrace/help-bump.svg';
import land from '../../assets/art/moonrace/help-land.svg';
import roll from '../../assets/art/moonrace/help-roll.svg';
import six from '../../assets/art/moonrace/help-six.svg';
import sky from '../../assets/art/moonrace/sky.svg';
import { timed } from '../turns/clock-words.js';
import type { TurnsLook } from '../turns/look.js';
import { spaceship } from '../turns/materials.js';
import { INK, ROCKETS } from './palette.js';
import { MoonRaceScene } from './scene.js';
import { instruction, sideDetail, tell } from './telling.js';
import type { MoonRace } from './types.js';

export const look: TurnsLook<MoonRace> = {
  createScene: (services) => new MoonRaceScene(services),
  sideMarks: ROCKETS,
  shape: 'square',
  computerPaceMs: 850,
  ...spaceship({
    '--backdrop': `url("${sky}") center / cover`,
    '--bg': INK.night,
    '--surface': INK.panel,
    '--sunken': INK.orbit,
    '--line': INK.edge,
    '--text': INK.cream,
    '--muted': INK.muted,
    '--accent': INK.gold,
    '--on-accent': INK.night,
    '--good': '#8be8ab',
    '--danger': '#ffa79e',
    '--focus': '#7fe3ff',
    '--shadow': 'rgb(8 5 35 / 0.5)',
    '--piece-disc': 'none',
  }),
  variant: (options, t) => timed(t('variant', { count: options.rockets }), options, t),
  help: () => Object.entries({ roll, six, bump, land }).map(([key, picture]) => ({ key, picture })),
  tell,
  instruction,
  sideDetail,
};
