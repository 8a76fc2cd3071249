import { loadPart } from '../../../engine/turns/games.js';
import type { Course } from '../../../engine/turns/lessons/lesson.js';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import type { Words } from '../../../scenes/stage/services.js';
import type { CourseLook } from '../../../scenes/turns/course-look.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { loadWords, wordsIn } from '../../platform/words/words.js';
import { loadKit, type Kit } from '../../shell/table-screen/kit.js';

/** The words that the lessons of all games share. */
export const t = wordsIn('lessons');

/** Everything that the page knows of one game's lessons. */
export interface CourseKit {
  readonly kit: Kit;
  readonly course: Course;
  readonly look: CourseLook;
  /** Each lesson's title and line. */
  readonly words: Words;
}

export async function loadCourseKit(
  entry: TurnsManifest,
  loadLook: NonNullable<TurnsManifest['course']>,
): Promise<CourseKit> {
  const file = `${entry.id}-lessons`;
  const [kit, course, { courseLook }] = await Promise.all([
    loadKit(entry),
    loadPart(entry.id, 'lessons'),
    loadLook(),
    loadWords(file),
  ]);
  loadSounds('lessons');
  return { kit, course, look: courseLook, words: wordsIn(file) };
}
