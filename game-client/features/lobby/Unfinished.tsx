import { useState } from 'preact/hooks';
import { useShelf, type ShelfItem } from '../../platform/sync/shelf.js';
import { Button } from '../../platform/ui/Button.js';
import { timeAgo } from '../../platform/words/format.js';
import { t } from '../../platform/words/words.js';
import { characterFace, characterOf } from '../../shell/table/names.js';
import { dailyTitle } from '../puzzles/dailies.js';
import { dayName, readDailyName } from '../puzzles/daily-names.js';
import { TodayCard } from './TodayCard.js';

/** More would push the day's puzzles off a phone's first screen. */
const AT_FIRST = 4;

function SaveCard({ game, path, playedAt, facts: { computer, challenge, puzzle = '' } }: ShelfItem) {
  const face = computer && characterFace(characterOf(computer));
  const daily = readDailyName(puzzle);
  const date = challenge ?? daily?.date;
  const number = /\d+$/.exec(puzzle)?.[0];
  return (
    <TodayCard
      href={path}
      game={game}
      face={face}
      title={dailyTitle(game, daily?.pool)}
      text={date ? dayName(date) : number ? t('catalog:today.number', { number }) : face?.name}
      note={timeAgo(playedAt)}
    />
  );
}

/** The games and puzzles that the member has left half done, on any device. */
export function Unfinished() {
  const saves = useShelf();
  const [limit, setLimit] = useState(AT_FIRST);
  if (saves.length === 0) return null;
  return (
    <section class="today-section unfinished">
      <header>
        <h2>{t('catalog:today.continue')}</h2>
        {saves.length > limit && (
          <Button
            appearance="quiet"
            icon="down"
            label={t('lobby.showAll')}
            onClick={() => setLimit(Infinity)}
          />
        )}
      </header>
      <ul class="today-cards">
        {saves.slice(0, limit).map((save) => (
          <li key={save.id}>
            <SaveCard {...save} />
          </li>
        ))}
      </ul>
    </section>
  );
}
