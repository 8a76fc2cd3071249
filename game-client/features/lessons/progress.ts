import { MOST_STARS } from '../../../engine/turns/lessons/lesson.js';
import type { LessonProgress } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { DeviceCopy } from '../../platform/sync/device-copy.js';
import { sendResult } from '../../platform/sync/outbox.js';

/** The most stars won at each lesson. */
export type BestStars = LessonProgress['stars'];

const isStars = (entry: [string, unknown]): entry is [string, number] =>
  typeof entry[1] === 'number' && entry[1] >= 1 && entry[1] <= MOST_STARS;

export const progressIn = (game: string) =>
  new DeviceCopy<BestStars>({
    name: `lessons:${game}`,
    parse: (stored) => Object.fromEntries(Object.entries(stored ?? {}).filter(isStars)),
    fetch: async () => (await api('GET /lessons/:game', { game })).stars,
    isMovedBy: ({ path }) => path === `/lessons/${game}`,
  });

export function keepStars(copy: DeviceCopy<BestStars>, game: string, lesson: string, stars: number): void {
  const best = copy.stored();
  if (stars <= (best[lesson] ?? 0)) return;
  copy.keep({ ...best, [lesson]: stars });
  const body = { lesson, stars, finishedAt: new Date().toISOString() };
  sendResult(`lesson:${game}:${lesson}:${stars}`, 'POST /lessons/:game', { game, body });
}
