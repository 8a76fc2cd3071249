import type { Notice } from '../wire/index.js';

/** Delivers one notice, or throws. Having nobody to deliver it to is no failure. */
export type Transport = (notice: Notice) => Promise<void>;

export const TRANSPORT_TIMEOUT = 10_000;

/** A failure that trying again will not mend. */
export class Undeliverable extends Error {}
