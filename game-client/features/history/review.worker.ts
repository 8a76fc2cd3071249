import { loadPart } from '../../../engine/turns/games.js';
import type { StoredMatch } from '../../../engine/turns/match.js';
import { withoutRuleDraws } from '../../../engine/turns/notation/rule-draws.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { reviewsOf, type Review } from '../../../engine/turns/review.js';

export interface Request {
  readonly game: string;
  readonly stored: StoredMatch;
  readonly isBrought: boolean;
}

export type Report = { readonly share: number } | { readonly review: Review } | { readonly error: string };

const report = (news: Report) => self.postMessage(news);

async function work({ game, stored, isBrought }: Request): Promise<void> {
  const rules = await loadPart(game, 'rules');
  const match = restoreMatch(isBrought ? withoutRuleDraws(rules) : rules, stored);
  for (const review of reviewsOf(match, await loadPart(game, 'judge')))
    report(review.done < 1 ? { share: review.done } : { review });
}

self.addEventListener('message', ({ data }: MessageEvent<Request>) => {
  work(data).catch((error: unknown) => report({ error: String(error) }));
});
