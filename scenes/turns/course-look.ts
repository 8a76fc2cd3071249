import type { GameTypes } from './board-scene.js';

/** What a goal can say without words. Each is drawn in `assets/art/lessons/<sign>.svg`. */
export const SIGNS = [
  'star',
  'take',
  'shield',
  'check',
  'escape',
  'win',
  'draw',
  'become',
  'swap',
  'flag',
  'same',
  'then',
] as const;
export type Sign = (typeof SIGNS)[number];

/** A goal in pictures, read as "who, does what, to whom". `actor` and `object` are the URLs of square pictures. */
export interface GoalPicture {
  readonly actor: string;
  readonly sign: Sign;
  readonly object?: string;
}

export const goal = (actor: string, sign: Sign, object?: string): GoalPicture => ({
  actor,
  sign,
  ...(object && { object }),
});

/** How a game's lessons look. `scenes/<id>/course.ts` exports one as `courseLook`. */
export interface CourseLook<Game extends GameTypes = GameTypes> {
  pictureOf(lessonId: string): GoalPicture;
  /** The targets that a player presses to make a move, in order. The hand passes over any that are not there. */
  presses(move: Game['move'], view: Game['view']): readonly string[];
}

/** `pictureOf` for a table of pictures by lesson. */
export const picturesFrom =
  (pictures: Readonly<Record<string, GoalPicture>>) =>
  (lessonId: string): GoalPicture => {
    const picture = pictures[lessonId];
    if (!picture) throw new Error(`The lesson ${lessonId} has no picture.`);
    return picture;
  };
