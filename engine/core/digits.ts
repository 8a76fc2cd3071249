/** A Persian or an Arabic keyboard has digits of its own. Both sets begin at a multiple of sixteen. */
export const withLatinDigits = (text: string): string =>
  text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
