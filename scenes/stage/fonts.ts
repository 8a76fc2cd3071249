const FONT_FAMILY = '"Rubik Variable", system-ui, sans-serif';

export const font = (size: number, weight = 500): string => `${weight} ${size}px ${FONT_FAMILY}`;

/**
 * A canvas cannot redraw text when a font arrives, so the alphabets are fetched first. It waits for the page's own
 * news of them too, which would otherwise have a new scene laid out twice.
 */
export const loadFonts = (): Promise<unknown> =>
  document.fonts.load(font(16), document.dir === 'rtl' ? 'AЯف' : 'AЯ').then(
    () => document.fonts.ready,
    () => undefined,
  );
