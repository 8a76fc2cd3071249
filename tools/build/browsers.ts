/**
 * The oldest browsers that the games run in. The builds of scripts and styles, the page for older ones and the
 * compatibility lint all follow from it. After a change, run `npm run generate -- compat`.
 */
export const OLDEST_BROWSERS = { chrome: 105, safari: 16.4, firefox: 121 } as const;

export const BUILD_TARGETS = [
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
  `ios${OLDEST_BROWSERS.safari}`,
];

/** Holds from exactly those versions on, which the generator checks by the `features` that it names. */
export const NEW_ENOUGH = {
  supports: '(container-type: size) and selector(:has(a))',
  media: '(width >= 1px)',
  features: ['css.properties.container-type', 'css.selectors.has', 'css.at-rules.media.range_syntax'],
};
