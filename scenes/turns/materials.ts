import doodles from '../../assets/art/materials/doodles.svg';
import fibres from '../../assets/art/materials/fibres.svg';
import hull from '../../assets/art/materials/hull.svg?no-inline';
import tatami from '../../assets/art/materials/tatami.svg';
import wood from '../../assets/art/materials/wood.svg';
import type { Skin } from './look.js';
import { MATERIAL_COLOURS } from './material-colours.js';

/** What a game's page is made of, by day and by night. A look takes one by spreading it. */
export interface Material {
  readonly skin: Skin;
  readonly darkSkin: Skin;
}

const tiled = (picture: string, width: string): string => `url("${picture}") 0 0 / ${width} auto`;

/** `shade` is how dark it gets in the corners, away from the lamp. */
function skinOf(texture: string, colours: Readonly<Record<string, string>>, shade: number): Skin {
  const lamp = `radial-gradient(farthest-corner at 42% 45%, transparent 40%, rgb(20 10 0 / ${shade}))`;
  return {
    ...Object.fromEntries(Object.entries(colours).map(([token, colour]) => [`--${token}`, colour])),
    '--backdrop': `${lamp}, ${texture}`,
    '--shadow': `rgb(20 10 0 / ${shade + 0.15})`,
  };
}

function material(name: Exclude<keyof typeof MATERIAL_COLOURS, 'hull'>, texture: string): Material {
  const { day, night } = MATERIAL_COLOURS[name];
  return { skin: skinOf(texture, day, 0.12), darkSkin: skinOf(texture, night, 0.3) };
}

const NAP = tiled(fibres, '10rem');

/** An oak table, and a walnut one. */
export const WOOD = material('wood', tiled(wood, '40rem'));
/** A mat of woven rushes. */
export const TATAMI = material('tatami', tiled(tatami, '3.5rem'));
/** The cover of an exercise book, drawn on in ballpoint. */
export const PAPER = material('paper', `${tiled(doodles, '22rem')}, ${NAP}`);
export const GREEN_FELT = material('greenFelt', NAP);
export const BLUE_FELT = material('blueFelt', NAP);

/** For a game in space. By day the page is a ship's riveted hull, and the board a window on the `night`. */
export const spaceship = (night: Skin): Material => ({
  skin: {
    ...skinOf(tiled(hull, '15rem'), MATERIAL_COLOURS.hull.day, 0.12),
    '--window': `${night['--backdrop']} ${night['--bg']}`,
    '--window-frame': '0 0 0 0.1rem #fbfcff, 0 0 0 0.16rem #7c8cab',
  },
  darkSkin: night,
});
