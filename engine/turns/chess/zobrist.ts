import { seededRandom } from '../../core/random.js';
import { SQUARE_SPACE } from './codes.js';

// A position's key is the exclusive or of one random number for each of its features, in two 32-bit halves.

export const pieceFeature = (piece: number, square: number): number => piece * SQUARE_SPACE + square;
// Codes 7 and 8 name no piece, so their rows are free for the rest.
export const castlingFeature = (rights: number): number => pieceFeature(7, rights);
export const enPassantFeature = (square: number): number => pieceFeature(8, square);
export const BLACK_TO_MOVE = 0;

const random = seededRandom(0x5eed_c4e5);
const randomHalves = () => Int32Array.from({ length: 15 * SQUARE_SPACE }, () => random() * 2 ** 32);

export const LOW_HALVES = randomHalves();
export const HIGH_HALVES = randomHalves();
