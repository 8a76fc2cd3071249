import { newSecret } from '../../../engine/core/seed.js';

/** 128 random bits as hex: a seed, a move's id, a result's key. `randomUUID` is missing on plain HTTP. */
export const newKey = (): string => newSecret((bytes) => crypto.getRandomValues(bytes));
