import { range } from '../../engine/core/lists.js';
import { nearestDraw } from '../../engine/turns/checkers/draws.js';
import { parseFen } from '../../engine/turns/checkers/fen.js';
import { checkers } from '../../engine/turns/checkers/index.js';
import { menGivenBy } from '../../engine/turns/checkers/odds.js';
import { writePdn } from '../../engine/turns/checkers/pdn.js';
import { RULE_SETS } from '../../engine/turns/checkers/rule-sets.js';
import { forcesOf, MEN_PER_SIDE } from '../../engine/turns/checkers/squares.js';
import { otherSide } from '../../engine/turns/two-seats.js';
import { capturedDetail } from '../squares/game.js';
import { onSquares } from '../squares/index.js';
import { moveList } from '../squares/ledger.js';
import { helpPages } from '../squares/help-diagrams.js';
import { timed } from '../turns/clock-words.js';
import type { TurnsLook } from '../turns/look.js';
import { ART } from './art.js';
import { checkersBoard, mustJump, placementOf, type Checkers } from './board.js';
import { HELP_DIAGRAMS } from './help-diagrams.js';

/** A draw by count is announced this many plies ahead. */
const DRAW_WARNING = 10;

export const look: TurnsLook<Checkers> = {
  ...onSquares({ ...checkersBoard, art: ART }),
  sideMarks: [ART[0].man, ART[1].man],
  exporter: { extension: 'pdn', write: writePdn },

  variant: (options, t) => timed(t(`variant.${options.rules}`), options, t),

  help: ({ rules }) => helpPages(ART, HELP_DIAGRAMS[rules], (fen) => placementOf(parseFen(fen))),

  tell: ({ by, notation, captured }, { t }) => [
    captured
      ? { by, text: t('told.capture', { notation, count: captured }), favours: by }
      : { by, text: notation },
  ],

  notation: ({ notation }) => notation,

  cue: ({ captured }, { crowned }) =>
    crowned ? 'squares.crown' : captured ? 'squares.capture' : 'squares.move',

  instruction(frame, t) {
    if (mustJump(frame)) return t('mustJump');
    const { rules, board, counts } = frame.view;
    const { pliesLeft } = nearestDraw(rules, board, counts);
    return pliesLeft <= DRAW_WARNING ? t('drawSoon', { count: Math.ceil(pliesLeft / 2) }) : null;
  },

  whyEnded: ({ drawnBy }, t) => drawnBy && t(`drawnBy.${drawnBy}`),

  sideDetail({ view, options }, seat, t) {
    const victim = otherSide(seat);
    const count = MEN_PER_SIDE - menGivenBy(options, victim) - forcesOf(view.board, victim).pieces;
    if (count === 0) return null;
    return capturedDetail(
      ART,
      range(count).map(() => ({ seat: victim, kind: 'man' })),
      t('taken', { count }),
    );
  },

  ledger({ feed, options }, t) {
    const notations = feed.map(({ notation }) => notation);
    return moveList(notations, RULE_SETS[options.rules].opener, t, checkers.pliesBefore?.(options));
  },
};
