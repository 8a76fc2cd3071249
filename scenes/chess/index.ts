import { readFen } from '../../engine/turns/chess/diagram.js';
import { chess } from '../../engine/turns/chess/index.js';
import { writePgn } from '../../engine/turns/chess/pgn.js';
import { capturedDetail } from '../squares/game.js';
import { onSquares } from '../squares/index.js';
import { moveList } from '../squares/ledger.js';
import { helpPages } from '../squares/help-diagrams.js';
import { clockText } from '../turns/clock-words.js';
import type { TurnsLook } from '../turns/look.js';
import { ART } from './art.js';
import { chessBoard, placementOf, type Chess } from './board.js';
import { HELP_DIAGRAMS } from './help-diagrams.js';
import { cueOf, spoilsOf, tellMove } from './telling.js';

export const look: TurnsLook<Chess> = {
  ...onSquares({ ...chessBoard, art: ART }),
  sideMarks: [ART[0].k, ART[1].k],
  exporter: { extension: 'pgn', write: writePgn },

  variant: ({ clock }, t) => (clock ? clockText(clock, t) : t('clock.none')),
  help: () => helpPages(ART, HELP_DIAGRAMS, (fen) => placementOf(readFen(fen))),
  tell: tellMove,
  notation: ({ san }) => san,
  cue: cueOf,

  instruction({ view: { check, toMove }, seats, names }, t) {
    if (!check) return null;
    return seats.length === 1 ? t('check.yours') : t('check.named', { name: names[toMove] });
  },

  sideDetail({ view }, seat, t) {
    const { pieces, lead, text } = spoilsOf(view, seat, t);
    return { ...capturedDetail(ART, pieces, text), ...(lead > 0 && { note: `+${lead}` }) };
  },

  ledger({ feed, options }, t) {
    const notations = feed.map(({ san }) => san);
    return moveList(notations, 0, t, chess.pliesBefore?.(options));
  },
};
