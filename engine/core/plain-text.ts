/** Drops the characters that set the direction of whatever follows them. */
export const withoutOverrides = (text: string): string => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/**
 * A person's words for a line of ours in a plain-text file or letter. They cannot break the line, nor turn the rest
 * of it around. Marks and joiners stay, since Persian and emoji need them.
 */
export const withinLine = (text: string): string =>
  withoutOverrides(text).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+/gu, ' ');
