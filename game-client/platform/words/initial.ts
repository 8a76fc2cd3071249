/** A whole flag, or the first thing that can be seen, with the marks and joined parts that belong to it. */
const INITIAL =
  /\p{RI}{2}|[\p{L}\p{N}\p{S}\p{P}](?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*/u;

export const initialOf = (name: string): string => INITIAL.exec(name)?.[0].toUpperCase() ?? '';
