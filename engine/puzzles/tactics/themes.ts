/** In the order in which they are offered. `mateIn4` is a mate in four or more. */
export const CHESS_THEMES = [
  'mateIn1',
  'mateIn2',
  'mateIn3',
  'mateIn4',
  'backRank',
  'hangingPiece',
  'fork',
  'pin',
  'skewer',
  'discoveredAttack',
  'removeDefender',
  'trappedPiece',
  'sacrifice',
  'promotion',
  'endgame',
] as const;
export type ChessTheme = (typeof CHESS_THEMES)[number];

export const CHECKERS_THEMES = [
  'twoForOne',
  'bigShot',
  'combination',
  'fork',
  'quietMove',
  'breakthrough',
  'trap',
  'kingPlay',
  'finish',
  'endgame',
] as const;
export type CheckersTheme = (typeof CHECKERS_THEMES)[number];
