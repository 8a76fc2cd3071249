import { checkersTactics } from '../../engine/puzzles/tactics/checkers.js';
import type { RuleSetId } from '../../engine/turns/checkers/rule-sets.js';
import { ART } from '../checkers/art.js';
import type { Piece, Square } from '../squares/squares.js';
import { tacticsHelp, type TacticsLook } from './look.js';

const men = (seat: Piece['seat'], ...squares: Square[]) =>
  squares.map((square): [Square, Piece] => [square, { seat, kind: 'man' }]);

const TWO_CAPTURES = new Map([...men(0, 'b4', 'h4'), ...men(1, 'c5', 'e7', 'g5', 'b8', 'd8')]);

export const lookFor = (rules: RuleSetId): TacticsLook => ({
  game: checkersTactics[rules],
  help: tacticsHelp(ART, TWO_CAPTURES, 'b4 d6 f8', 'h4 f6'),
});
