import type { GameDefinition, OptionField } from '../contract.js';
import { optionsFrom } from '../form-options.js';
import type { Course, Lesson } from './lesson.js';

/** The rows of the New game form that change a course. */
export const fieldsOf = (game: GameDefinition, course: Course): OptionField[] =>
  game.optionFields.filter(({ key }) => course.follows?.includes(key));

/** The game's first options, but for the choices that the course follows. */
export function courseOptions(
  game: GameDefinition,
  course: Course,
  chosen: Readonly<Record<string, string>>,
): object {
  const followed = Object.entries(chosen).filter(([key]) => course.follows?.includes(key));
  return optionsFrom(game, Object.fromEntries(followed));
}

/** Every lesson under every choice, with the ids of the choices. */
export function everyLesson(game: GameDefinition, course: Course): { choice: string; lesson: Lesson }[] {
  const forms = fieldsOf(game, course).reduce<Record<string, string>[]>(
    (sofar, { key, choices }) => sofar.flatMap((form) => choices.map(({ id }) => ({ ...form, [key]: id }))),
    [{}],
  );
  return forms.flatMap((form) =>
    course
      .lessonsFor(courseOptions(game, course, form))
      .map((lesson) => ({ choice: Object.values(form).join(' '), lesson })),
  );
}
