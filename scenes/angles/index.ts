import type { AnglesPuzzle } from '../../engine/puzzles/angles/puzzle.js';
import { angles, type AnglesWork } from '../../engine/puzzles/angles/rules.js';
import { chapterOf, CHAPTERS, THEOREMS } from '../../engine/puzzles/angles/theorems.js';
import type { PuzzleLook } from '../puzzles/look.js';
import { pictureOf } from './diagram.js';
import { HELP_DIAGRAMS, THEOREM_DIAGRAMS } from './diagrams.js';
import { AnglesScene } from './scene.js';
import { theoremName } from './wording.js';

export const look: PuzzleLook<AnglesPuzzle, AnglesWork> = {
  game: angles,
  createScene: (services) => new AnglesScene(services),
  help: Object.entries(HELP_DIAGRAMS).map(([key, diagram]) => ({ key, picture: pictureOf(diagram) })),
  reference: (t) =>
    CHAPTERS.map((chapter) => ({
      title: t(`levels.${chapter}.name`),
      entries: THEOREMS.filter((theorem) => chapterOf(theorem) === chapter).map((theorem) => ({
        title: theoremName(t, theorem),
        text: t(`theorems.${theorem}.text`),
        picture: pictureOf(THEOREM_DIAGRAMS[theorem]),
      })),
    })),
};
