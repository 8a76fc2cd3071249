import { findGame } from '../../../scenes/registry.js';
import { dismissDropped, dropped, type Dropped } from '../../platform/sync/outbox.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { gameName, hasWords, language, wordsIn } from '../../platform/words/words.js';
import './dropped.css';

const t = wordsIn('outbox');

function Line({ note: { kind, game = '', queuedAt, reason } }: { note: Dropped }) {
  const when = new Date(queuedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  const why = hasWords(`outbox:reasons.${reason}`) ? reason : 'other';
  return (
    <li>
      <b>
        {[t(`kinds.${kind ?? 'result'}`), findGame(game) && gameName(game)].filter(Boolean).join(' · ')}{' '}
        <small>{when}</small>
      </b>
      {t(`reasons.${why}`)}
    </li>
  );
}

/** What this device kept for the host, and the host would not take. */
export function DroppedList() {
  return (
    <section class="dropped" aria-label={t('title')}>
      <h2>
        <Icon name="warning" />
        {t('title')}
      </h2>
      <ul>
        {dropped.value.map((note, index) => (
          <Line key={index} note={note} />
        ))}
      </ul>
      <Button label={t('howTo.done')} onClick={dismissDropped} />
    </section>
  );
}
