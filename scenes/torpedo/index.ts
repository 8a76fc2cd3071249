import bonus from '../../assets/art/torpedo/help-bonus.svg';
import controls from '../../assets/art/torpedo/help-controls.svg';
import lead from '../../assets/art/torpedo/help-lead.svg';
import ships from '../../assets/art/torpedo/help-ships.svg';
import { torpedo } from '../../engine/arcade/torpedo/rules.js';
import type { TorpedoTypes } from '../../engine/arcade/torpedo/types.js';
import type { ArcadeLook } from '../arcade/look.js';
import { INK, LIGHTS } from './palette.js';
import { TorpedoScene } from './scene.js';
import { summary } from './summary.js';

export const look: ArcadeLook<TorpedoTypes> = {
  game: torpedo,
  createScene: (services, cabinet, pageServices) => new TorpedoScene(services, cabinet, pageServices),
  summary,
  preferences: [{ key: 'light', choices: ['passing', ...LIGHTS].map((id) => ({ id })), initial: 'passing' }],
  help: [
    { key: 'controls', picture: controls },
    { key: 'lead', picture: lead },
    { key: 'ships', picture: ships },
    { key: 'bonus', picture: bonus },
  ],
  skin: {
    '--bg': INK.steel,
    '--surface': '#223b41',
    '--sunken': '#2c494f',
    '--line': '#426067',
    '--text': INK.paper,
    '--muted': INK.muted,
    '--backdrop': 'none',
  },
};
