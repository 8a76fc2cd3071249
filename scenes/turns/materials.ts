import doodles from '../../assets/art/materials/doodles.svg';
import fibres from '../../assets/art/materials/fibres.svg';
import tatami from '../../assets/art/materials/tatami.svg';
import wood from '../../assets/art/materials/wood.svg';
import type { Skin } from './look.js';

/** What a game's page is made of, by day and by night. A look takes one by spreading it. */
export interface Material {
  readonly skin: Skin;
  readonly darkSkin: Skin;
}

/** The ground, the cards on it and their edges, and the ink. */
type Colours = Readonly<Record<'bg' | 'surface' | 'sunken' | 'line' | 'text' | 'muted' | 'accent', string>>;

const ON_LIGHT = { onAccent: '#ffffff', good: '#1a632f', danger: '#a3231a', focus: '#1249b3', shade: 0.16 };
const ON_DARK = { onAccent: '#241802', good: '#86e6ab', danger: '#ffb0a6', focus: '#9be7ff', shade: 0.45 };

const tiled = (picture: string, width: string): string => `url("${picture}") 0 0 / ${width} auto`;

function skinOf(
  texture: string,
  colours: Colours,
  { onAccent, good, danger, focus, shade }: typeof ON_LIGHT,
): Skin {
  const lamp = `radial-gradient(farthest-corner at 42% 45%, transparent 40%, rgb(20 10 0 / ${shade * 0.7}))`;
  return {
    ...Object.fromEntries(Object.entries(colours).map(([token, colour]) => [`--${token}`, colour])),
    '--backdrop': `${lamp}, ${texture}`,
    '--on-accent': onAccent,
    '--good': good,
    '--danger': danger,
    '--focus': focus,
    '--shadow': `rgb(20 10 0 / ${shade + 0.08})`,
  };
}

const GRAIN = tiled(wood, '40rem');
const NAP = tiled(fibres, '10rem');
const WEAVE = tiled(tatami, '3.5rem');
const MARGINS = `${tiled(doodles, '22rem')}, ${NAP}`;
const BRASS = '#f6c55f';

/** An oak table, and a walnut one. */
export const WOOD: Material = {
  skin: skinOf(
    GRAIN,
    {
      bg: '#ecca98',
      surface: '#fff7e6',
      sunken: '#f2e2c2',
      line: '#c9a771',
      text: '#2c1a0a',
      muted: '#503619',
      accent: '#96290f',
    },
    ON_LIGHT,
  ),
  darkSkin: skinOf(
    GRAIN,
    {
      bg: '#40291a',
      surface: '#22150d',
      sunken: '#382517',
      line: '#63452c',
      text: '#fbefdc',
      muted: '#dcc3a2',
      accent: BRASS,
    },
    ON_DARK,
  ),
};

/** A mat of woven rushes. */
export const TATAMI: Material = {
  skin: skinOf(
    WEAVE,
    {
      bg: '#d3d39c',
      surface: '#fcfaec',
      sunken: '#eae8cb',
      line: '#a9a970',
      text: '#1e2410',
      muted: '#3d451f',
      accent: '#a02718',
    },
    ON_LIGHT,
  ),
  darkSkin: skinOf(
    WEAVE,
    {
      bg: '#2b331d',
      surface: '#171c10',
      sunken: '#2a321c',
      line: '#4d5836',
      text: '#f3f3df',
      muted: '#c8cda6',
      accent: BRASS,
    },
    ON_DARK,
  ),
};

/** The cover of an exercise book, drawn on in ballpoint. */
export const PAPER: Material = {
  skin: skinOf(
    MARGINS,
    {
      bg: '#cfe3ee',
      surface: '#fffdf5',
      sunken: '#e6edf3',
      line: '#9db8cf',
      text: '#16224a',
      muted: '#36456b',
      accent: '#1f45b5',
    },
    ON_LIGHT,
  ),
  darkSkin: skinOf(
    MARGINS,
    {
      bg: '#16213f',
      surface: '#0e162d',
      sunken: '#202d52',
      line: '#3a4b7c',
      text: '#eef2ff',
      muted: '#b7c3e6',
      accent: '#9dbcff',
    },
    ON_DARK,
  ),
};

/** Cloth is deep in colour by day too, so its words are pale in both. */
export const GREEN_FELT: Material = {
  skin: skinOf(
    NAP,
    {
      bg: '#1b6140',
      surface: '#10432b',
      sunken: '#1a573a',
      line: '#43906a',
      text: '#fffaea',
      muted: '#d3ebd8',
      accent: BRASS,
    },
    ON_DARK,
  ),
  darkSkin: skinOf(
    NAP,
    {
      bg: '#0f3323',
      surface: '#092117',
      sunken: '#143b29',
      line: '#2a5c43',
      text: '#f4f1e2',
      muted: '#b4d1bd',
      accent: BRASS,
    },
    ON_DARK,
  ),
};

export const BLUE_FELT: Material = {
  skin: skinOf(
    NAP,
    {
      bg: '#234c86',
      surface: '#16345f',
      sunken: '#214578',
      line: '#5580bd',
      text: '#fffaea',
      muted: '#d5e2f7',
      accent: BRASS,
    },
    ON_DARK,
  ),
  darkSkin: skinOf(
    NAP,
    {
      bg: '#132747',
      surface: '#0b192f',
      sunken: '#1a2f52',
      line: '#324e7c',
      text: '#f4f1e2',
      muted: '#b8c8e3',
      accent: BRASS,
    },
    ON_DARK,
  ),
};
