import type { FeedEvent, Position, Seat, Viewer } from '../contract.js';
import type { Stroke } from './strokes.js';

export const PLAYER_COUNTS = [3, 4, 5, 6, 7, 8] as const;
export const ROUND_COUNTS = [1, 2, 3] as const;
export const DRAWING_SECONDS = [60, 120, null] as const;
/** For each pick, in a game that has a time limit. */
export const GUESSING_SECONDS = 30;

export const POINTS_FOR_GUESSER = 2;
export const POINTS_FOR_ARTIST = 1;

export interface SketchOptions {
  readonly players: number;
  readonly rounds: number;
  /** For each drawing. */
  readonly seconds: number | null;
}

export type SketchMove =
  | { readonly kind: 'draw'; readonly strokes: readonly Stroke[] }
  | { readonly kind: 'guess'; readonly subject: string }
  | { readonly kind: 'pass' };

/** One seat's task in one round, and what came of it. */
export interface Picture {
  readonly artist: Seat;
  readonly subject: string;
  /** Six of one kind, the subject among them. */
  readonly choices: readonly string[];
  /** Empty until it is handed in. */
  readonly strokes: readonly Stroke[];
  /** By seat. */
  readonly picks: readonly (string | null)[];
}

interface Progress extends Position {
  readonly rounds: number;
  readonly seconds: number | null;
  /** From 0. It equals `rounds` once they are all played. */
  readonly round: number;
  /** Counts the rounds of drawing and the pictures shown. */
  readonly phase: number;
  readonly points: readonly number[];
  /** The seats that people have left. */
  readonly gone: readonly Seat[];
}

export interface SketchState extends Progress {
  /** Round by round, and in each round by seat. */
  readonly pictures: readonly Picture[];
  /** The artist whose picture is being guessed; `null` while all draw. */
  readonly showing: Seat | null;
}

export interface SketchView extends Progress {
  readonly viewer: Viewer;
  /** The viewer's own task in this round. */
  readonly own: { readonly subject: string; readonly strokes: readonly Stroke[] | null } | null;
  /** The picture being guessed, with the viewer's own pick. */
  readonly shown: (Pick<Picture, 'artist' | 'choices' | 'strokes'> & { readonly pick: string | null }) | null;
  /** How many pictures have had their subjects told. */
  readonly revealed: number;
  /** The latest of those, and once the game is over, all of them. */
  readonly gallery: readonly Picture[];
}

export interface SketchEvent extends FeedEvent {
  readonly kind: SketchMove['kind'];
  /** This move was the last of its phase. */
  readonly closes?: true;
  /** It was the last pick, so the subject is told, with the seats that had it right. */
  readonly reveal?: { readonly artist: Seat; readonly subject: string; readonly right: readonly Seat[] };
}
