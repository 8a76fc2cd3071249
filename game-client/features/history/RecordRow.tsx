import { Link } from 'wouter-preact';
import { outcomeOf, type Outcome } from '../../../engine/turns/seats.js';
import type { RecordSummary } from '../../../host/wire/index.js';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { useLoaded } from '../../platform/sync/query.js';
import { formatList } from '../../platform/words/format.js';
import { replayPath } from '../../platform/routes.js';
import { gameName, language, loadWords, wordsIn } from '../../platform/words/words.js';
import { lineUp } from '../../shell/table/line-up.js';
import { RowPicture } from '../../shell/table/RowPicture.js';
import { moveNumber } from './move-number.js';
import { isNameless, listedMember, namesIn, playersIn, seatIn, skillIn } from './records.js';

const t = wordsIn('history');

const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

/** A seat that was nobody's goes by its side, once the game's words have come. */
function useSideNames({ game, mode }: RecordSummary): (seat: Seat) => string {
  const isLoaded = useLoaded(async () => mode === 'local' && loadWords(game).then(() => true), [game]).value;
  return (seat) =>
    isLoaded ? wordsIn(game, 'table')(`sides.${seat}`) : t('unnamedSeat', { number: seat + 1 });
}

/** How it went for the listed member: among more than two sides, their place. Of a game that was nobody's, who won. */
function tagOf(record: RecordSummary, names: readonly string[]): { outcome?: Outcome; text: string } {
  const { ranks, teams, reason } = record;
  const seat = seatIn(record);
  const outcome = outcomeOf(ranks, seat, reason);
  if (outcome !== 'drawn' && isNameless(record))
    return { text: t('winner', { name: formatList(names.filter((_, each) => ranks[each] === 1)) }) };
  const hasPlace = outcome === 'lost' && new Set(teams ?? ranks.keys()).size > 2;
  return {
    outcome,
    text: hasPlace ? t('table:result.place', { place: at(ranks, seat) }) : t(`lobby.outcome.${outcome}`),
  };
}

interface RecordRowProps {
  readonly record: RecordSummary;
  readonly isWaiting: boolean;
  /** The ids of those who have left the family. */
  readonly former: readonly string[];
}

export function RecordRow({ record, isWaiting, former }: RecordRowProps) {
  const { game, mode, moveCount, assisted, uncounted, replayable, finishedAt } = record;
  const names = namesIn(record, useSideNames(record), former);
  const { across, opponents, partners, scores } = lineUp(record, names, seatIn(record));
  const nameless = isNameless(record);
  const { outcome, text } = tagOf(record, names);
  const member = listedMember();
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
        <span class="record-foot">
          <span class={uncounted ? 'tag' : `tag ${outcome ?? ''}`}>{text}</span>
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
      </span>
      {uncounted && <small class="uncounted">{t(`uncounted.${uncounted}`)}</small>}
    </>
  );
  return (
    <li class="match-row">
      {replayable ? (
        <Link
          href={replayPath(record) + (member ? `?${new URLSearchParams({ member })}` : '')}
          state={location.search}
        >
          {contents}
        </Link>
      ) : (
        <div class="bare-record">{contents}</div>
      )}
    </li>
  );
}
