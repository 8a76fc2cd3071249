import blue from '../../assets/art/moonrace/blue.svg';
import green from '../../assets/art/moonrace/green.svg';
import red from '../../assets/art/moonrace/red.svg';
import yellow from '../../assets/art/moonrace/yellow.svg';

export const INK = {
  night: '#171444',
  panel: '#262262',
  orbit: '#353083',
  edge: '#5d57b8',
  cream: '#fff6df',
  muted: '#c3bff0',
  gold: '#ffd84d',
  outline: '#1b1640',
};

export interface Livery {
  readonly main: string;
  readonly dark: string;
  readonly pale: string;
  /** The shape that tells the side apart without colour: a path within 1 of the origin. */
  readonly emblem: string;
}

export const STAR = 'M0-1 .29-.36 .98-.28 .47.2 .6.88 0 .54-.6.88-.47.2-.98-.28-.29-.36z';

/** By seat, as in the rockets' pictures. */
export const LIVERIES: readonly Livery[] = [
  { main: '#f4483f', dark: '#a81f27', pale: '#ffc9bd', emblem: STAR },
  {
    main: '#2f9bff',
    dark: '#1557b0',
    pale: '#c2e4ff',
    emblem: 'M-.75 0a.75.75 0 1 0 1.5 0a.75.75 0 1 0-1.5 0',
  },
  { main: '#ffc226', dark: '#a86a00', pale: '#ffeeb0', emblem: 'M0-.9 .88.65H-.88z' },
  { main: '#35c56d', dark: '#14763f', pale: '#c3f3cf', emblem: 'M-.68-.68H.68V.68H-.68z' },
];

export const ROCKETS = [red, blue, yellow, green];
