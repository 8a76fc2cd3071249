import { range } from '../../engine/core/lists.js';
import { nearestDraw } from '../../engine/turns/checkers/draws.js';
import { parseFen } from '../../engine/turns/checkers/fen.js';
import { writePdn } from '../../engine/turns/checkers/pdn.js';
import { RULE_SETS } from '../../engine/turns/checkers/rule-sets.js';
import { forcesOf, MEN_PER_SIDE } from '../../engine/turns/checkers/squares.js';
import { otherSeat } from '../../engine/turns/contract.js';
import { diagramPicture } from '../squares/diagram.js';
import { capturedDetail } from '../squares/game.js';
import { onSquares } from '../squares/index.js';
import type { HelpPage } from '../stage/help.js';
import type { TurnsLook } from '../turns/look.js';
import { ART } from './art.js';
import { checkersBoard, mustJump, placementOf, type Checkers } from './board.js';
import { LESSONS, type Lesson } from './lessons.js';

/** A draw by count is announced this many plies ahead. */
const DRAW_WARNING = 10;

function helpPage({ key, fen, shown, barred }: Lesson): HelpPage {
  const routes = (moves: readonly string[]) => moves.map((move) => move.split(' '));
  return {
    key,
    // The table asks for the pages after every move, and a picture is needed only when its page is open.
    get picture() {
      return diagramPicture(ART, {
        placement: placementOf(parseFen(fen)),
        shown: routes(shown),
        barred: routes(barred),
      });
    },
  };
}

export const look: TurnsLook<Checkers> = {
  ...onSquares({ ...checkersBoard, art: ART }),
  sideMarks: [ART[0].man, ART[1].man],
  exporter: { extension: 'pdn', write: writePdn },

  variant: ({ rules }, t) => t(`variant.${rules}`),

  help: ({ rules }) => LESSONS[rules].map(helpPage),

  tell: ({ by, notation, captured }, { t }) => [
    captured
      ? { by, text: t('told.capture', { notation, count: captured }), favours: by }
      : { by, text: notation },
  ],

  cue: ({ captured }, { crowned }) =>
    crowned ? 'squares.crown' : captured ? 'squares.capture' : 'squares.move',

  instruction(frame, t) {
    if (mustJump(frame)) return t('mustJump');
    const { rules, board, counts } = frame.view;
    const { pliesLeft } = nearestDraw(rules, board, counts);
    return pliesLeft <= DRAW_WARNING ? t('drawSoon', { count: Math.ceil(pliesLeft / 2) }) : null;
  },

  whyEnded: ({ drawnBy }, t) => drawnBy && t(`drawnBy.${drawnBy}`),

  sideDetail({ view }, seat, t) {
    const victim = otherSeat(seat);
    const count = MEN_PER_SIDE - forcesOf(view.board, victim).pieces;
    return capturedDetail(
      ART,
      range(count).map(() => ({ seat: victim, kind: 'man' })),
      t('taken', { count }),
    );
  },

  ledger({ feed, options }, t) {
    const { opener } = RULE_SETS[options.rules];
    return {
      title: t('ledger.title'),
      columns: [t('ledger.number'), t(`sides.${opener}`), t(`sides.${otherSeat(opener)}`)],
      rows: range(Math.ceil(feed.length / 2)).map((row) => [
        String(row + 1),
        ...[2 * row, 2 * row + 1].map((ply) => feed[ply]?.notation ?? ''),
      ]),
    };
  },
};
