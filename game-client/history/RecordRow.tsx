import { Link } from 'wouter-preact';
import { otherSeat } from '../../engine/turns/contract.js';
import type { RecordSummary } from '../../host/wire/index.js';
import { replayPath } from '../app/routes.js';
import { tileOf } from '../lobby/tile-art.js';
import { gameName, language, wordsIn } from '../words/words.js';
import { moveNumber } from './move-number.js';
import { nameOf, seatIn, skillIn } from './records.js';

const t = wordsIn('history');

function outcomeOf(record: RecordSummary): 'won' | 'lost' | 'drawn' | 'played' {
  if (record.winner === null) return 'drawn';
  if (record.mode === 'local') return 'played';
  return record.winner === seatIn(record) ? 'won' : 'lost';
}

const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

export function RecordRow({ record, isWaiting }: { record: RecordSummary; isWaiting: boolean }) {
  const { game, mode, players, score, moveCount, assisted, replayable, finishedAt } = record;
  const seat = seatIn(record);
  const outcome = outcomeOf(record);
  const opponent = mode === 'local' ? t('oneScreen') : nameOf(players[otherSeat(seat)]);
  const contents = (
    <>
      <img src={tileOf(game)} alt="" />
      <span class="match-words">
        <b>
          <bdi>{opponent}</bdi>
        </b>
        <span>
          {line(
            gameName(game),
            skillIn(record),
            score && `${score[seat]}\u00a0:\u00a0${score[otherSeat(seat)]}`,
          )}
        </span>
        <small>
          {line(
            new Date(finishedAt).toLocaleTimeString(language.value, { timeStyle: 'short' }),
            replayable ? t('moves', { count: moveNumber(game, moveCount ?? 0) }) : t('resultOnly'),
            assisted && t('unrated'),
            isWaiting && t('unsent'),
          )}
        </small>
      </span>
      <span class={`tag ${outcome}`}>{t(outcome === 'played' ? 'played' : `lobby.outcome.${outcome}`)}</span>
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
