import { withLatinDigits } from '../../../engine/core/digits.js';

/** The digits of a typed code, as Latin ones. */
export const digitsIn = (typed: string): string => withLatinDigits(typed).replace(/\D/g, '');
