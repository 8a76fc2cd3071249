import debris from '../../assets/art/starbattle/help-debris.svg';
import deploy from '../../assets/art/starbattle/help-deploy.svg';
import fire from '../../assets/art/starbattle/help-fire.svg';
import arrange from '../../assets/art/starbattle/help-arrange.svg';
import sky from '../../assets/art/starbattle/sky.svg';
import first from '../../assets/art/starbattle/side-0.svg';
import second from '../../assets/art/starbattle/side-1.svg';
import { isDeploying } from '../../engine/turns/starbattle/index.js';
import type { TurnsLook } from '../turns/look.js';
import { spaceship } from '../turns/materials.js';
import type { StarBattle } from './desk.js';
import { INK, TINTS } from './palette.js';
import { StarBattleScene } from './scene.js';
import { squareName } from './words.js';

export const look: TurnsLook<StarBattle> = {
  createScene: (services) => new StarBattleScene(services),
  sideMarks: [first, second],
  shape: 'fill',
  // Time for a phone's one board to turn to the sector under fire.
  computerPaceMs: 1000,
  ...spaceship({
    '--backdrop': `url("${sky}") center / cover`,
    '--bg': INK.night,
    '--surface': INK.panel,
    '--sunken': '#1d2958',
    '--line': INK.edge,
    '--text': INK.text,
    '--muted': INK.muted,
    '--accent': TINTS.near,
    '--on-accent': INK.night,
    '--good': INK.good,
    '--danger': INK.bad,
    '--focus': INK.gold,
    '--shadow': 'rgb(0 0 0 / 0.45)',
  }),

  variant: ({ fleet }, t) => t(`variant.${fleet}`),

  help: () => Object.entries({ deploy, arrange, fire, debris }).map(([key, picture]) => ({ key, picture })),

  tell(event, { t }) {
    const { by } = event;
    if (event.kind === 'deploy') return [{ by, text: t('told.deploy') }];
    const text = t(`told.${event.result}`, { square: squareName(event, t) });
    return [event.result === 'miss' ? { by, text, muted: true } : { by, text, favours: by }];
  },

  cue: (event) => `starbattle.${event.kind === 'deploy' ? 'deploy' : event.result}`,

  instruction({ view, feed, mover }, t) {
    if (isDeploying(view)) return t('instruction.deploy');
    const last = feed.at(-1);
    return t(last?.kind === 'fire' && last.by === mover ? `instruction.${last.result}` : 'instruction.fire');
  },

  waiting({ view, seats: [seat] }, name, t) {
    if (!isDeploying(view)) return t('waiting.fire', { name });
    return seat !== undefined && !view.sectors[seat].placed
      ? t('waiting.arrange')
      : t('waiting.deploy', { name });
  },
};
