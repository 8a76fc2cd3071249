import type { Field } from '../player.js';

const fields: Readonly<Record<string, Field>> = {};

export const fieldOf = (gameId: string): Field => fields[gameId] ?? { rivals: {} };
