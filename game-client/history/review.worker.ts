import { loadJudge } from '../../engine/turns/judges.js';
import type { StoredMatch } from '../../engine/turns/match.js';
import { restoreMatch } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/require-game.js';
import { reviewMatch, type Review } from '../../engine/turns/review.js';

export interface Request {
  readonly game: string;
  readonly stored: StoredMatch;
}

export type Report = { readonly share: number } | { readonly review: Review } | { readonly error: string };

const report = (news: Report) => self.postMessage(news);

async function work({ game, stored }: Request): Promise<void> {
  const match = restoreMatch(requireGame(game), stored);
  report({ review: reviewMatch(match, await loadJudge(game), (share) => report({ share })) });
}

self.addEventListener('message', ({ data }: MessageEvent<Request>) => {
  work(data).catch((error: unknown) => report({ error: String(error) }));
});
