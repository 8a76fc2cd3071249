import type { Lane } from '../../engine/arcade/torpedo/types.js';

export const LIGHTS = ['day', 'dusk', 'night'] as const;
export type Light = (typeof LIGHTS)[number];

/** The inks of one printing of the sea. */
export interface Palette {
  /** From overhead down to the horizon. */
  readonly sky: readonly string[];
  /** From the horizon to the foot. It is palest behind the ships, so that they stand out in any light. */
  readonly sea: readonly string[];
  readonly foam: string;
  /** The sun or the moon: its bearing, and its height and radius as shares of the sky. */
  readonly orb: { readonly ink: string; readonly x: number; readonly height: number; readonly size: number };
  readonly cloud: readonly [lit: string, shaded: string];
  readonly coast: string;
  readonly rock: Readonly<Record<Lane, readonly [lit: string, shaded: string]>>;
  readonly turf: string;
  /** Laid over ships and the lighthouse, whose lamps are then lit. */
  readonly gloom: string | null;
  readonly stars: number;
  readonly gulls: string | null;
  /** The sight's lines. */
  readonly etching: string;
}

export const PALETTES: Readonly<Record<Light, Palette>> = {
  day: {
    sky: ['#4f9fb4', '#74b7bf', '#a3cfc6', '#d3e2c8', '#f6e9c3'],
    sea: ['#b4dbcd', '#8cc8bf', '#63b0b2', '#3f97a4', '#2a7d94', '#1d6482', '#154d6b', '#103a56'],
    foam: '#faf3da',
    orb: { ink: '#f4a83a', x: -125, height: 0.5, size: 0.17 },
    cloud: ['#fdf6e0', '#e9d7b2'],
    coast: '#9dc2ba',
    rock: { near: ['#d9a262', '#9c6340'], mid: ['#cfae80', '#977c66'], far: ['#b9bb9f', '#8b9f98'] },
    turf: '#5f8a58',
    gloom: null,
    stars: 0,
    gulls: '#2c4a5c',
    etching: '#12293a',
  },
  dusk: {
    sky: ['#43336b', '#7c4479', '#c45672', '#ee8560', '#fbc16f'],
    sea: ['#f8c48c', '#eea183', '#cf7f81', '#9f6181', '#724a7a', '#4f3a6c', '#362d59', '#242245'],
    foam: '#ffdfae',
    orb: { ink: '#fff0bd', x: 95, height: 0.1, size: 0.3 },
    cloud: ['#8a477a', '#fba774'],
    coast: '#c9666c',
    rock: { near: ['#74405c', '#3c274a'], mid: ['#94506a', '#633a61'], far: ['#b8656f', '#8c4e6c'] },
    turf: '#38294c',
    gloom: 'rgba(52,22,62,.38)',
    stars: 26,
    gulls: '#35204a',
    etching: '#22122e',
  },
  night: {
    sky: ['#0b1331', '#111f47', '#1a3160', '#284b7b', '#43729a'],
    sea: ['#7ba7bd', '#6394b1', '#4c7da1', '#37658d', '#274e77', '#1b3b61', '#132a4b', '#0c1c36'],
    foam: '#d5e9ec',
    orb: { ink: '#f8f1d2', x: -70, height: 0.5, size: 0.16 },
    cloud: ['#4a6c98', '#2b4676'],
    coast: '#223f6b',
    rock: { near: ['#26406a', '#101d3c'], mid: ['#2d4c78', '#1a2f55'], far: ['#365884', '#24406a'] },
    turf: '#122b42',
    gloom: 'rgba(8,16,44,.58)',
    stars: 240,
    gulls: null,
    etching: '#bfeee0',
  },
};

/** The boat's own colours, the same in every light and theme. */
export const INK = {
  steel: '#16292e',
  well: '#0a1417',
  paper: '#f8efd6',
  muted: '#a9bdb8',
  print: '#1d3140',
  red: '#d6452f',
  orange: '#f58a2e',
  amber: '#ffc24a',
  green: '#62e08b',
  brass: '#d2a650',
};
