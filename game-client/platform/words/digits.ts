/** The digits of a typed code, as Latin ones. A Persian or an Arabic keyboard has its own. */
export const digitsIn = (typed: string): string =>
  // Both sets begin at a multiple of sixteen.
  typed
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\D/g, '');
