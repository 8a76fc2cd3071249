import { challengePath } from '../../platform/routes.js';
import { useAnswer } from '../../platform/sync/query.js';
import { t } from '../../platform/words/words.js';
import { DailyLink } from '../puzzles/DailyLine.js';

/** On a game's lobby card: the way to today's challenge, and who has won it. */
export function ChallengeLine({ game }: { game: string }) {
  const winners = useAnswer('GET /challenges').value?.games[game]?.winners;
  return (
    <DailyLink
      game={game}
      href={challengePath(game)}
      title={t('catalog:challenge.title')}
      open={t('catalog:challenge.open')}
      done={winners}
    />
  );
}
