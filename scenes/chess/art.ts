import blackBishop from '../../assets/art/chess/black-bishop.svg';
import blackKing from '../../assets/art/chess/black-king.svg';
import blackKnight from '../../assets/art/chess/black-knight.svg';
import blackPawn from '../../assets/art/chess/black-pawn.svg';
import blackQueen from '../../assets/art/chess/black-queen.svg';
import blackRook from '../../assets/art/chess/black-rook.svg';
import whiteBishop from '../../assets/art/chess/white-bishop.svg';
import whiteKing from '../../assets/art/chess/white-king.svg';
import whiteKnight from '../../assets/art/chess/white-knight.svg';
import whitePawn from '../../assets/art/chess/white-pawn.svg';
import whiteQueen from '../../assets/art/chess/white-queen.svg';
import whiteRook from '../../assets/art/chess/white-rook.svg';

export const ART = [
  { k: whiteKing, q: whiteQueen, r: whiteRook, b: whiteBishop, n: whiteKnight, p: whitePawn },
  { k: blackKing, q: blackQueen, r: blackRook, b: blackBishop, n: blackKnight, p: blackPawn },
] as const;
