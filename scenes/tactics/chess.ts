import { chessTactics } from '../../engine/puzzles/tactics/chess.js';
import { readFen } from '../../engine/turns/chess/diagram.js';
import { ART } from '../chess/art.js';
import { placementOf } from '../chess/board.js';
import { tacticsHelp, type TacticsLook } from './look.js';

const FORK = placementOf(readFen('r3k3/1p3ppp/p7/3N4/8/8/8/K7 w - - 0 1'));

export const look: TacticsLook = { game: chessTactics, help: tacticsHelp(ART, FORK, 'd5 c7', 'd5 f6') };
