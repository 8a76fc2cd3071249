import { at } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { rightAbout } from '../../engine/turns/sketch/rules.js';
import { POINTS_FOR_ARTIST, type Picture } from '../../engine/turns/sketch/types.js';
import type { Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import type { Target } from '../stage/targets.js';
import { faceAround, type FaceSquare } from '../turns/faces.js';
import { shortName } from '../turns/names.js';
import { CHALK, GOLD, GRAPHITE, GREEN, paintBadge, paintCaption, paintCard } from './art.js';
import { paintPaper, paintSubject, paperColour, RED } from './art.js';
import { pictureLayout, unitOf } from './layout.js';
import { describeDrawing } from './telling.js';
import type { Page, Setting } from './types.js';

const RIGHT = '#c6f2cf';
const PASSED_OVER = '#a3bde0';

/** A picture being guessed, or with `subject` and `picks`, one that has been told. */
export type Showing = Pick<Picture, 'artist' | 'choices' | 'strokes'> &
  Partial<Pick<Picture, 'subject' | 'picks'>> & { readonly pick: string | null };

const pickersOf = ({ picks = [] }: Showing, choice: string): Seat[] =>
  picks.flatMap((picked, seat) => (picked === choice ? [seat] : []));

function pickersFaces(card: Rect, seats: readonly Seat[], unit: number): FaceSquare[] {
  const radius = 12 * unit;
  const step = Math.min(radius * 2.1, (card.width - 3.8 * radius) / Math.max(1, seats.length - 1));
  return seats.map((seat, index) =>
    faceAround({ x: card.x + card.width - radius - index * step, y: card.y + radius * 0.5 }, radius, seat),
  );
}

function paintChoice(pen: Pen, { t, size, dark }: Setting, showing: Showing, choice: string, card: Rect) {
  const { subject, pick } = showing;
  const unit = unitOf(size);
  const marked = subject ?? pick;
  const plain = marked === null ? paperColour(dark) : PASSED_OVER;
  paintCard(pen, card, choice === subject ? RIGHT : choice === marked ? GOLD : plain, 9 * unit);
  paintSubject(pen, card, choice, t(`subjects:${choice}`), unit);
  const corner = { x: card.x + 8 * unit, y: card.y + 6 * unit };
  if (choice === subject) paintBadge(pen, corner, 10 * unit, GREEN, 'check');
  else if (choice === pick)
    paintBadge(pen, corner, 10 * unit, subject ? RED : GRAPHITE, subject ? 'close' : 'lock');
}

function captionOf({ frame, t }: Setting, showing: Showing): string {
  const { artist, subject, picks } = showing;
  const name = shortName(at(frame.names, artist));
  if (!subject || !picks) return t(artist === frame.view.viewer ? 'page.yours' : 'page.theirs', { name });
  const points = POINTS_FOR_ARTIST * rightAbout({ subject, picks }).length;
  return t('page.told', { name, points, subject: t(`subjects:${subject}`) });
}

function choiceLabel({ frame, t }: Setting, showing: Showing, choice: string): string {
  const subject = t(`subjects:${choice}`);
  const names = pickersOf(showing, choice).map((seat) => at(frame.names, seat));
  const told = choice === showing.subject ? t('spoken.right', { subject }) : subject;
  return names.length > 0 ? t('spoken.pickedBy', { subject: told, names: names.join(', ') }) : told;
}

/** One picture and its six subjects. */
export function picturePage(setting: Setting, showing: Showing, mayPick: boolean): Page {
  const { t, size, dark } = setting;
  const { paper, caption, clock, choices } = pictureLayout(size);
  const { strokes, artist, subject } = showing;
  const heading = captionOf(setting, showing);
  const label = `${heading}. ${describeDrawing(strokes, t)} ${t(subject ? 'spoken.onward' : 'spoken.again')}`;
  const targets: Target[] = [
    { id: subject ? 'told' : 'picture', rect: paper, label, enabled: true, once: true },
    ...showing.choices.map((choice, index) => ({
      id: `choice:${choice}`,
      rect: at(choices, index),
      label: choiceLabel(setting, showing, choice),
      enabled: mayPick,
      once: true,
      selected: choice === showing.pick,
    })),
  ];
  const { x, y, width, height } = caption;
  const faces = [
    faceAround({ x: x + height / 2, y: y + height / 2 }, height * 0.48, artist),
    ...showing.choices.flatMap((choice, index) =>
      pickersFaces(at(choices, index), pickersOf(showing, choice), unitOf(size)),
    ),
  ];
  const paint = (pen: Pen) => {
    paintPaper(pen, paper, dark);
    const room = {
      ...caption,
      x: x + height * 1.15,
      width: width - height * 1.15 + (subject ? clock.width : 0),
    };
    paintCaption(pen, heading, room, subject ? GOLD : CHALK);
    showing.choices.forEach((choice, index) =>
      paintChoice(pen, setting, showing, choice, at(choices, index)),
    );
  };
  return { paint, faces, targets, papers: [{ rect: paper, strokes }], clock: subject ? null : clock };
}
