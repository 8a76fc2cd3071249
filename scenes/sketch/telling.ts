import { at } from '../../engine/core/lists.js';
import { activeSeats, type Seat } from '../../engine/turns/contract.js';
import { GRID, pointsOf, type Stroke } from '../../engine/turns/sketch/strokes.js';
import { POINTS_FOR_ARTIST, POINTS_FOR_GUESSER } from '../../engine/turns/sketch/types.js';
import type { Picture, SketchEvent } from '../../engine/turns/sketch/types.js';
import { boundsOf, centreOf, distance } from '../stage/geometry.js';
import type { Words } from '../stage/services.js';
import type { Telling, Told } from '../turns/look.js';
import type { Frame, Sketch } from './types.js';

/** More names than this do not fit the status line. */
const MOST_NAMED = 2;
const STROKES_DESCRIBED = 5;

export const tellSubject = (
  { artist, subject }: Pick<Picture, 'artist' | 'subject'>,
  names: readonly string[],
  t: Words,
): string => t('told.subject', { name: at(names, artist), subject: t(`subjects:${subject}`) });

export function tell({ by, kind, reveal }: SketchEvent, { t, names, view }: Telling<Sketch>): Told[] {
  const moved = { by, text: t(`told.${kind}`), muted: kind !== 'draw' };
  if (!reveal) return [moved];
  const { artist, right } = reveal;
  const points = POINTS_FOR_ARTIST * right.length;
  // Another's points are no bad news here.
  const cheer = (seat: Seat) => ((view.viewer ?? seat) === seat ? { favours: seat } : {});
  return [
    moved,
    { by: null, text: tellSubject(reveal, names, t) },
    ...right.map((seat) => ({
      by: seat,
      text: t('told.right', { points: POINTS_FOR_GUESSER }),
      ...cheer(seat),
    })),
    right.length > 0
      ? { by: artist, text: t('told.artist', { points }), ...cheer(artist) }
      : { by: null, text: t('told.nobody'), muted: true },
  ];
}

export const cue = ({ kind, closes, reveal }: SketchEvent): string =>
  `sketch.${reveal ? 'reveal' : closes ? 'show' : kind === 'draw' ? 'hand-in' : 'pick'}`;

export function instruction({ view: { shown, own }, names }: Frame, t: Words): string | null {
  if (shown) return t('instruction.guess', { name: at(names, shown.artist) });
  return own && t('instruction.draw', { subject: t(`subjects:${own.subject}`) });
}

export function waiting({ view }: Frame, name: string, t: Words): string {
  const count = activeSeats(view).length;
  const doing = view.shown ? 'guessing' : 'drawing';
  return count > MOST_NAMED ? t(`waiting.${doing}Many`, { count }) : t(`waiting.${doing}`, { name, count });
}

function describeStroke([ink, , path]: Stroke, t: Words): { text: string; size: number } {
  const points = pointsOf(path);
  const bounds = boundsOf(points);
  const { width, height } = bounds;
  const size = Math.max(width, height);
  const isClosed = distance(at(points, 0), at(points, points.length - 1)) < size / 4;
  const open = height > 3 * width ? 'upright' : width > 3 * height ? 'level' : 'line';
  const shape = size < GRID / 25 ? 'dot' : isClosed ? (size > GRID / 3 ? 'large' : 'small') : open;
  const { x, y } = centreOf(bounds);
  const third = (steps: number) => Math.floor((3 * steps) / GRID);
  const place = t(`places.${3 * third(y) + third(x)}`);
  return { size, text: t('spoken.stroke', { shape: t(`shapes.${shape}`), ink: t(`inks.${ink}`), place }) };
}

/** The largest strokes in words, which give someone who cannot see the picture a little to go on. */
export function describeDrawing(strokes: readonly Stroke[], t: Words): string {
  const largest = strokes.map((stroke) => describeStroke(stroke, t)).sort((a, b) => b.size - a.size);
  const told = largest.slice(0, STROKES_DESCRIBED).map(({ text }) => text);
  return [t('spoken.strokes', { count: strokes.length }), ...told].join(' ');
}
