// Kept apart from the pictures, so that a test can hold them to WCAG AA.

const ON_LIGHT = { 'on-accent': '#ffffff', good: '#17582a', danger: '#962018', focus: '#1249b3' };
const ON_DARK = { 'on-accent': '#241802', good: '#96f0b8', danger: '#ffcdc5', focus: '#9be7ff' };
const BRASS = '#fbd277';

/** Each material's CSS tokens, by day and by night. */
export const MATERIAL_COLOURS = {
  wood: {
    day: {
      ...ON_LIGHT,
      bg: '#ecca98',
      surface: '#fff7e6',
      sunken: '#f2e2c2',
      line: '#c9a771',
      text: '#2c1a0a',
      muted: '#503619',
      accent: '#96290f',
    },
    night: {
      ...ON_DARK,
      bg: '#4d3220',
      surface: '#22150d',
      sunken: '#382517',
      line: '#63452c',
      text: '#fbefdc',
      muted: '#dcc3a2',
      accent: BRASS,
    },
  },
  tatami: {
    day: {
      ...ON_LIGHT,
      bg: '#d3d39c',
      surface: '#fcfaec',
      sunken: '#eae8cb',
      line: '#a9a970',
      text: '#1e2410',
      muted: '#3d451f',
      accent: '#a02718',
    },
    night: {
      ...ON_DARK,
      bg: '#2b331d',
      surface: '#171c10',
      sunken: '#2a321c',
      line: '#4d5836',
      text: '#f3f3df',
      muted: '#c8cda6',
      accent: BRASS,
    },
  },
  paper: {
    day: {
      ...ON_LIGHT,
      bg: '#cfe3ee',
      surface: '#fffdf5',
      sunken: '#e6edf3',
      line: '#9db8cf',
      text: '#16224a',
      muted: '#36456b',
      accent: '#1f45b5',
    },
    night: {
      ...ON_DARK,
      bg: '#16213f',
      surface: '#0e162d',
      sunken: '#202d52',
      line: '#3a4b7c',
      text: '#eef2ff',
      muted: '#b7c3e6',
      accent: '#9dbcff',
    },
  },
  hull: {
    day: {
      ...ON_LIGHT,
      bg: '#d5deea',
      surface: '#fbfcff',
      sunken: '#e4eaf4',
      line: '#9aa9c4',
      text: '#131b3d',
      muted: '#38446b',
      accent: '#a8230f',
    },
  },
  greenFelt: {
    day: {
      ...ON_DARK,
      bg: '#1b6140',
      surface: '#10432b',
      sunken: '#1a573a',
      line: '#43906a',
      text: '#fffaea',
      muted: '#d3ebd8',
      accent: BRASS,
    },
    night: {
      ...ON_DARK,
      bg: '#0f3323',
      surface: '#092117',
      sunken: '#143b29',
      line: '#2a5c43',
      text: '#f4f1e2',
      muted: '#b4d1bd',
      accent: BRASS,
    },
  },
  blueFelt: {
    day: {
      ...ON_DARK,
      bg: '#234c86',
      surface: '#16345f',
      sunken: '#214578',
      line: '#5580bd',
      text: '#fffaea',
      muted: '#d5e2f7',
      accent: BRASS,
    },
    night: {
      ...ON_DARK,
      bg: '#132747',
      surface: '#0b192f',
      sunken: '#1a2f52',
      line: '#324e7c',
      text: '#f4f1e2',
      muted: '#b8c8e3',
      accent: BRASS,
    },
  },
};
