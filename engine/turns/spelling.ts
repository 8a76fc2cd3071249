// Small whole numbers as about a letter each, which compresses a quarter better than a list does. The digits of
// base 32 stand for 0, −1, 1, −2 and so on, and each tilde before one counts 32 places further.

const BASE = 32;

export const spelled = (numbers: readonly number[]): string =>
  numbers
    .map((number) => (number < 0 ? -2 * number - 1 : 2 * number))
    .map((place) => '~'.repeat(Math.floor(place / BASE)) + (place % BASE).toString(BASE))
    .join('');

export const numbersIn = (text: string): number[] =>
  (text.match(/~*[^~]/g) ?? [])
    .map((word) => BASE * (word.length - 1) + parseInt(word.slice(-1), BASE))
    .map((place) => (place & 1 ? -(place + 1) / 2 : place / 2));
