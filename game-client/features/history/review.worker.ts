import { loadPart } from '../../../engine/turns/games.js';
import type { StoredMatch } from '../../../engine/turns/match.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { reviewMatch, type Review } from '../../../engine/turns/review.js';

export interface Request {
  readonly game: string;
  readonly stored: StoredMatch;
}

export type Report = { readonly share: number } | { readonly review: Review } | { readonly error: string };

const report = (news: Report) => self.postMessage(news);

async function work({ game, stored }: Request): Promise<void> {
  const match = restoreMatch(await loadPart(game, 'rules'), stored);
  report({ review: reviewMatch(match, await loadPart(game, 'judge'), (share) => report({ share })) });
}

self.addEventListener('message', ({ data }: MessageEvent<Request>) => {
  work(data).catch((error: unknown) => report({ error: String(error) }));
});
