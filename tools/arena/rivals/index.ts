import type { Field } from '../player.js';
import { checkersField } from './checkers.js';
import { chessField } from './chess.js';
import { gomokuField } from './gomoku.js';

const fields: Readonly<Record<string, Field>> = {
  checkers: checkersField,
  chess: chessField,
  gomoku: gomokuField,
};

export const fieldOf = (gameId: string): Field => fields[gameId] ?? { rivals: {} };
