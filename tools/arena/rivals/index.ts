import type { Field } from '../player.js';
import { chessField } from './chess.js';

const fields: Readonly<Record<string, Field>> = {
  chess: chessField,
};

export const fieldOf = (gameId: string): Field => fields[gameId] ?? { rivals: {} };
