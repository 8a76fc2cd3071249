import { z } from 'zod';
import { MOST_STARS } from '../../engine/turns/lessons/lesson.js';
import { time, type Endpoints } from './fields.js';

const stars = z.int().min(1).max(MOST_STARS);

export const LessonProgress = z.object({
  stars: z.record(z.string(), stars).describe('The most stars won at each lesson, by its id.'),
});
export type LessonProgress = z.infer<typeof LessonProgress>;

export const LessonResult = z.object({ lesson: z.string().max(40), stars, finishedAt: time.optional() });

export const lessonEndpoints = {
  'GET /lessons/:game': { answer: LessonProgress },
  'POST /lessons/:game': { body: LessonResult, answer: LessonProgress },
} satisfies Endpoints;
