import { mixSeed } from '../../engine/core/random.js';
import type { Pair } from '../../engine/turns/two-seats.js';

export const GRAPHITE = '#565d6e';
export const INKS: Pair<string> = ['#1f45b8', '#d0262f'];

/** From −1 to 1, steady for one `hand` and `trait`. */
export const tremor = (hand: number, trait: number): number => mixSeed(hand, trait) / 2 ** 31 - 1;
