import { fileOf, rankOf } from './codes.js';

/** Steps from the nearest edge, 0 to 3. */
export const depthOf = (line: number): number => Math.min(line, 7 - line);
export const centralityOf = (square: number): number => depthOf(fileOf(square)) + depthOf(rankOf(square));
export const fileGap = (a: number, b: number): number => Math.abs(fileOf(a) - fileOf(b));
export const rankGap = (a: number, b: number): number => Math.abs(rankOf(a) - rankOf(b));
export const kingSteps = (a: number, b: number): number => Math.max(fileGap(a, b), rankGap(a, b));
