/** A slow host delays a page no longer than this: the device's own knowledge will do. */
const PATIENCE_MS = 2500;

export const withPatience = (asking: Promise<unknown>): Promise<unknown> =>
  Promise.race([asking, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
