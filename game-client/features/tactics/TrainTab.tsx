import { navigate } from 'wouter-preact/use-browser-location';
import type { PuzzlePlace } from '../../../engine/puzzles/sets.js';
import { gamePath, mistakesPath } from '../../platform/routes.js';
import { isGuest } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Unread } from '../../platform/ui/Notice.js';
import { LevelCard } from '../puzzles/LevelCards.js';
import { tacticsOn } from '../puzzles/tactics-entries.js';
import { loadThemes, type TacticsKit } from './kit.js';
import { placesOf, unsolvedAmong } from './series.js';

/** Each rule set has puzzles and a rating of its own. */
export function RulesChoice({ kit: { game, board, t } }: { kit: TacticsKit }) {
  const options = tacticsOn(board.game.id).flatMap(({ id, rules }) =>
    rules ? { id, label: board.t(`options.rules.${rules}`) } : [],
  );
  if (options.length === 0) return null;
  const choose = (id: string) => id !== game.id && navigate(gamePath(id), { replace: true });
  return <Choice label={t('rules')} options={options} value={game.id} onChange={choose} />;
}

interface TrainTabProps {
  readonly kit: TacticsKit;
  /** `null` at a daily puzzle, which is in none. */
  readonly series: string | undefined | null;
  readonly onChoose: (series?: string) => void;
}

/** What to solve next: by rating, from one's own games, by theme or by level. */
export function TrainTab({ kit, series, onChoose }: TrainTabProps) {
  const { game, board, t, store, mistakes } = kit;
  const themes = useLoaded(() => loadThemes(game), [game]);
  const card = (section: 'themes' | 'levels', id: string, places: readonly PuzzlePlace[]) => {
    const total = places.length;
    const solved = total - unsolvedAmong(store.progress.value, places).length;
    return (
      <LevelCard
        key={id}
        id={id}
        name={t(`${section}.${id}.name`)}
        about={t(`${section}.${id}.about`)}
        tally={t('tally.solved', { solved, total })}
        share={solved / total}
        isCurrent={id === series}
        onClick={() => onChoose(id)}
      />
    );
  };
  return (
    <div class="tactics-series">
      <RulesChoice kit={kit} />
      <ul class="level-cards">
        <LevelCard
          id="suited"
          name={t('suited.name')}
          about={t('suited.about')}
          tally={t('rating', { rating: store.progress.value.rating })}
          isCurrent={series === undefined}
          onClick={() => onChoose()}
        />
        {!isGuest() && (
          <LevelCard
            id="mine"
            name={t('mine.title')}
            about={t('mine.brief')}
            tally={t('mine.waiting', { count: mistakes.list.value.open.length })}
            isCurrent={false}
            onClick={() => navigate(mistakesPath(board.game.id))}
          />
        )}
      </ul>
      <h3 class="field-label">{t('byTheme')}</h3>
      {themes.status === 'loading' && <p class="empty">{t('loading')}</p>}
      <Unread of={themes} />
      <ul class="level-cards">
        {[...(themes.value ?? [])].map(([id, places]) => card('themes', id, places))}
      </ul>
      <h3 class="field-label">{t('byLevel')}</h3>
      <ul class="level-cards">{game.levels.map((level) => card('levels', level.id, placesOf(level)))}</ul>
    </div>
  );
}
