import type { Award } from '../core/award.js';
import type { Challenge } from './challenge.js';
import type { Computer } from './computer.js';
import type { GameDefinition } from './contract.js';
import type { Dangers } from './learning/dangers.js';
import type { Reasoner } from './hint.js';
import type { Judge } from './judge.js';
import type { Course } from './lessons/lesson.js';
import type { Master } from './master.js';
import type { Notation } from './notation/notation.js';
import type { Openings } from './openings.js';
import type { Victory } from './victory.js';

export interface GameParts {
  readonly rules: GameDefinition;
  readonly computer: Computer;
  readonly master: Master;
  readonly hints: Reasoner;
  readonly judge: Judge;
  readonly notation: Notation;
  readonly openings: Openings;
  readonly dangers: Dangers;
  readonly awards: readonly Award<Victory>[];
  readonly challenge: Challenge;
  readonly lessons: Course;
}

export type PartLoaders = { readonly [Part in keyof GameParts]?: () => Promise<GameParts[Part]> };

/** All that shared code knows of a game. It can do what it has a loader for, and each part travels alone. */
export interface GameManifest extends PartLoaders {
  readonly id: string;
  readonly seats: { readonly fewest: number; readonly most: number };
  readonly rules: () => Promise<GameDefinition>;
}
