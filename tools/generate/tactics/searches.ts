import { RULE_SET_IDS } from '../../../engine/turns/checkers/rule-sets.js';
import { checkersSubject } from './checkers.js';
import { chessSubject } from './chess.js';
import type { Subject } from './subject.js';

// All that takes time. It is built before it is run, as Master is for the browser, so it imports nothing of Node.

export { findsInGame } from './games.js';
export { faultIn } from './proof.js';

export const subjects: readonly Subject[] = [chessSubject, ...RULE_SET_IDS.map(checkersSubject)];
