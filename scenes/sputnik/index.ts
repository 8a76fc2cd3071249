import aliens from '../../assets/art/sputnik/help-aliens.svg';
import belka from '../../assets/art/sputnik/help-belka.svg';
import catching from '../../assets/art/sputnik/help-catch.svg';
import controls from '../../assets/art/sputnik/help-controls.svg';
import { sputnik } from '../../engine/arcade/sputnik/rules.js';
import type { SputnikTypes } from '../../engine/arcade/sputnik/types.js';
import type { ArcadeLook } from '../arcade/look.js';
import { SputnikScene } from './scene.js';

export const look: ArcadeLook<SputnikTypes> = {
  game: sputnik,
  createScene: (services, cabinet, pageServices) => new SputnikScene(services, cabinet, pageServices),
  help: [
    { key: 'catch', picture: catching },
    { key: 'controls', picture: controls },
    { key: 'aliens', picture: aliens },
    { key: 'belka', picture: belka },
  ],
  skin: {
    '--bg': '#131b36',
    '--surface': '#1f2a4e',
    '--sunken': '#2a3763',
    '--line': '#3b497a',
    '--text': '#f6efdc',
    '--muted': '#b9c2dd',
    '--backdrop': 'radial-gradient(90% 80% at 50% 45%, #2c3d6e, #131b36)',
  },
};
