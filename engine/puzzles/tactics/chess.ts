import { chess, type ChessMove } from '../../turns/chess/index.js';
import { tacticsGame } from './rules.js';
import { CHESS_THEMES } from './themes.js';

const COUNTS = [230, 230, 230, 230, 230];

export const chessTactics = tacticsGame(
  {
    id: 'chess-tactics',
    board: chess,
    options: {},
    themes: CHESS_THEMES,
    writeMove: ({ from, to, promotion }: ChessMove) => from + to + (promotion ?? ''),
    readMove: (word) => ({ from: word.slice(0, 2), to: word.slice(2, 4), promotion: word[4] }),
  },
  COUNTS,
);
