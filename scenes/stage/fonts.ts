const FONT_FAMILY = '"Rubik Variable", system-ui, sans-serif';

export const font = (size: number, weight = 500): string => `${weight} ${size}px ${FONT_FAMILY}`;

/** A letter of each language's own alphabet, where that is not Latin. */
const LETTERS: Readonly<Record<string, string>> = { ru: 'Я', fa: 'ف' };

/**
 * A canvas cannot redraw text when a font arrives, so the page's alphabets are fetched first. It waits for the page's own
 * news of them too, which would otherwise have a new scene laid out twice.
 */
export function loadFonts(): Promise<unknown> {
  // Measuring fetches only the file that is used. `document.fonts.load` would also fetch one that it replaces.
  const pen = document.createElement('canvas').getContext('2d');
  if (pen) pen.font = font(16);
  pen?.measureText(`A${LETTERS[document.documentElement.lang] ?? ''}`);
  return document.fonts.ready;
}
