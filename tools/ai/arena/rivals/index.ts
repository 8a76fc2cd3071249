import { grabber } from './grabber.js';
import type { Field } from '../player.js';
import { checkersField } from './checkers.js';
import { chessField } from './chess.js';
import { gomokuField } from './gomoku.js';
import { starbattleField } from './starbattle.js';

const fields: Readonly<Record<string, Field>> = {
  checkers: checkersField,
  chess: chessField,
  gomoku: gomokuField,
  starbattle: starbattleField,
};

export const fieldOf = (gameId: string): Field => ({
  ...fields[gameId],
  rivals: { ...fields[gameId]?.rivals, grabber },
});
