import blackKing from '../../assets/art/checkers/black-king.svg';
import blackMan from '../../assets/art/checkers/black-man.svg';
import whiteKing from '../../assets/art/checkers/white-king.svg';
import whiteMan from '../../assets/art/checkers/white-man.svg';

export const ART = [
  { man: whiteMan, king: whiteKing },
  { man: blackMan, king: blackKing },
] as const;
