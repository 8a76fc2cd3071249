import { Link } from 'wouter-preact';
import { outcomeOf, type Outcome } from '../../../engine/turns/seats.js';
import type { RecordSummary } from '../../../host/wire/index.js';
import { replayPath } from '../../platform/routes.js';
import { gameName, language, wordsIn } from '../../platform/words/words.js';
import { lineUp } from '../../shell/table/line-up.js';
import { RowPicture } from '../../shell/table/RowPicture.js';
import { moveNumber } from './move-number.js';
import { isNameless, namesIn, playersIn, seatIn, skillIn } from './records.js';

const t = wordsIn('history');

const outcomeIn = (record: RecordSummary): Outcome | 'played' =>
  isNameless(record) && record.winner !== null
    ? 'played'
    : outcomeOf(record.ranks, seatIn(record), record.reason);

const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

export function RecordRow({ record, isWaiting }: { record: RecordSummary; isWaiting: boolean }) {
  const { game, mode, moveCount, assisted, uncounted, replayable, finishedAt } = record;
  const outcome = outcomeIn(record);
  const names = namesIn(record, (seat) => t('unnamedSeat', { number: seat + 1 }));
  const { across, opponents, partners, scores } = lineUp(record, names, seatIn(record));
  const nameless = isNameless(record);
  const contents = (
    <>
      <RowPicture game={game} opponent={playersIn(record)[across]} />
      <span class="match-words">
        <b>
          <bdi>{nameless ? t(names.length > 2 ? 'sharedScreen' : 'oneScreen') : opponents}</bdi>
        </b>
        <span>
          {line(gameName(game), skillIn(record), partners, scores && t('lobby.score.points', scores))}
        </span>
        <small>
          {line(
            new Date(finishedAt).toLocaleTimeString(language.value, { timeStyle: 'short' }),
            replayable ? t('moves', { count: moveNumber(game, moveCount ?? 0) }) : t('resultOnly'),
            mode === 'local' && !nameless && t('sharedScreen'),
            assisted && !uncounted && t('unrated'),
            isWaiting && t('unsent'),
          )}
        </small>
      </span>
      <span class={uncounted ? 'tag' : `tag ${outcome}`}>
        {t(outcome === 'played' ? 'played' : `lobby.outcome.${outcome}`)}
      </span>
      {uncounted && <small class="uncounted">{t(`uncounted.${uncounted}`)}</small>}
    </>
  );
  return (
    <li class="match-row">
      {replayable ? (
        <Link href={replayPath(record)} state={location.search}>
          {contents}
        </Link>
      ) : (
        <div class="bare-record">{contents}</div>
      )}
    </li>
  );
}
