import { at } from '../../engine/core/lists.js';
import { activeSeats, type Seat } from '../../engine/turns/contract.js';
import { rightAbout } from '../../engine/turns/sketch/rules.js';
import { paintIcon } from '../stage/buttons.js';
import { centreOf, type Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import { faceAround, type FaceSquare } from '../turns/faces.js';
import { shortName } from '../turns/names.js';
import { GREEN, paintBadge, paintCaption, paintCrayon, paintPaper, paintWords, seatColour } from './art.js';
import { wallLayout } from './layout.js';
import type { Page, Setting } from './types.js';

// The two screens with many small papers.

const paperOf = (card: Rect): Rect => ({ ...card, height: card.width });

function faceAtCorner({ x, y, width }: Rect, seat: Seat): FaceSquare {
  const radius = Math.max(9, width * 0.1);
  return faceAround({ x: x + radius * 0.6, y: y + radius * 0.6 }, radius, seat);
}

function paintLabelled(pen: Pen, card: Rect, label: string, dark: boolean): void {
  const { x, y, width, height } = card;
  paintPaper(pen, card, dark);
  pen.fillStyle = 'rgba(38,36,46,.08)';
  pen.fillRect(x, y + width, width, height - width);
  const strip = { x: x + width * 0.04, y: y + width, width: width * 0.92, height: height - width };
  paintWords(pen, label, strip, Math.min(strip.height * 0.85, Math.max(12, strip.height * 0.58)));
}

function paintAtWork(pen: Pen, { x, y, width }: Rect, seat: Seat): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(width / 100, width / 100);
  pen.strokeStyle = seatColour(seat);
  pen.lineWidth = 3;
  pen.lineCap = 'round';
  pen.stroke(new Path2D('M15 72c10-2 22-16 15-20s-9 26 5 24 15-20 9-21-5 20 13 11'));
  paintCrayon(pen, { x: 57, y: 66 }, 48, seatColour(seat), -1.05);
  pen.restore();
}

/** Who is still drawing. Of the drawings, it shows only the viewer's own. */
export function studioPage({ frame: { view, names }, t, size, dark }: Setting): Page {
  const { caption, clock, cards } = wallLayout(size, names.length);
  const stateOf = (seat: Seat) =>
    view.gone.includes(seat) ? 'gone' : activeSeats(view).includes(seat) ? 'drawing' : 'ready';
  const own = view.own?.strokes ?? [];
  const paint = (pen: Pen) => {
    paintCaption(pen, t('page.studio', { round: view.round + 1, rounds: view.rounds }), caption);
    cards.forEach((card, seat) => {
      const { x, y, width } = card;
      const centre = centreOf(paperOf(card));
      paintLabelled(pen, card, shortName(at(names, seat)), dark);
      if (stateOf(seat) === 'drawing') paintAtWork(pen, card, seat);
      else if (stateOf(seat) === 'gone') paintIcon(pen, 'exit', centre, width * 0.4, '#77736a');
      else if (seat !== view.viewer || own.length === 0)
        paintBadge(pen, centre, width * 0.24, GREEN, 'check');
      else paintBadge(pen, { x: x + width * 0.96, y: y + width * 0.04 }, width * 0.08, GREEN, 'check');
    });
  };
  const targets = cards.map((rect, seat) => ({
    id: `seat:${seat}`,
    rect,
    label: t(`spoken.${stateOf(seat)}`, { name: at(names, seat) }),
    enabled: false,
  }));
  const papers = view.viewer === null ? [] : [{ rect: paperOf(at(cards, view.viewer)), strokes: own }];
  return { paint, faces: cards.map(faceAtCorner), targets, papers, clock };
}

/** Every picture of a finished game. */
export function galleryPage({ frame: { view, names }, t, size, dark }: Setting): Page {
  const { caption, cards } = wallLayout(size, view.gallery.length);
  const hung = view.gallery.map((picture, index) => ({
    picture,
    card: at(cards, index),
    word: t(`subjects:${picture.subject}`),
    name: at(names, picture.artist),
  }));
  const heading = t(hung.length > 0 ? 'page.gallery' : 'page.bare');
  const paint = (pen: Pen) => {
    paintCaption(pen, heading, caption);
    for (const { card, word } of hung) paintLabelled(pen, card, word, dark);
  };
  const targets = hung.map(({ picture, card, word, name }, index) => ({
    id: `hung:${index}`,
    rect: card,
    label: t('spoken.hung', { subject: word, name, count: rightAbout(picture).length }),
    enabled: true,
  }));
  return {
    paint,
    faces: hung.map(({ picture, card }) => faceAtCorner(card, picture.artist)),
    targets: hung.length > 0 ? targets : [{ id: 'bare', rect: caption, label: heading, enabled: false }],
    papers: hung.map(({ picture, card }) => ({ rect: paperOf(card), strokes: picture.strokes })),
    clock: null,
  };
}
