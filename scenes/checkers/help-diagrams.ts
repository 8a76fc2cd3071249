import type { RuleSetId } from '../../engine/turns/checkers/rule-sets.js';
import { diagram, type HelpDiagram } from '../squares/help-diagrams.js';

const step = diagram('step', 'W:Wb4,f4,e5,h4:Bb8,d8,f8,h8,a7', ['e5 d6', 'e5 f6'], ['e5 d4']);
const jump = diagram('jump', 'W:Wb4,h4:Bc5,e7,b8,h8', ['b4 d6 f8'], ['h4 g5']);
const forward = diagram('forward', 'W:Wd6:Bc5,e7,h8', ['d6 f8'], ['d6 b4']);
const flying = diagram('flyingKing', 'W:WKb4:Bd6,h6', ['b4 f8', 'b4 e7']);
const win = diagram('win', 'W:Wg5,b4,Ke5:Bh6', ['e5 f4']);

export const HELP_DIAGRAMS: Readonly<Record<RuleSetId, readonly HelpDiagram[]>> = {
  russian: [
    step,
    jump,
    diagram('backward', 'W:Wb4:Bc5,e5,g5,d8,f8', ['b4 d6 f4 h6']),
    flying,
    diagram('crownInPassing', 'W:Wb6:Bc7,g5,h8', ['b6 d8 h4']),
    win,
  ],
  english: [
    { ...step, key: 'stepEnglish' },
    jump,
    forward,
    diagram('shortKing', 'W:WKe7,b4:Bh8,b8', ['e7 d8', 'e7 f8', 'e7 d6', 'e7 f6']),
    win,
  ],
  spanish: [
    step,
    jump,
    forward,
    diagram('majority', 'W:Wb4,h4:Bc5,c7,g5,h8', ['b4 d6 b8'], ['h4 f6']),
    { ...flying, key: 'flyingKingSpanish' },
    win,
  ],
};
