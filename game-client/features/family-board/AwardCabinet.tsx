import type { HeldAward } from '../../../host/wire/index.js';
import { games } from '../../../scenes/registry.js';
import { currentUser } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName, language } from '../../platform/words/words.js';
import { inGame } from './figures.js';
import { Medal } from './Medal.js';
import { Named, t } from './Panel.js';

const isOwn = ({ holders }: HeldAward): boolean => holders.some(({ id }) => id === currentUser().id);

function AwardCard({ award }: { award: HeldAward }) {
  const day = new Intl.DateTimeFormat(language.value, { dateStyle: 'long' });
  return (
    <li class="award" data-award={award.id} data-own={isOwn(award)}>
      <Medal award={award} />
      <div>
        <b>{t(`${award.id}.name`)}</b>
        <p>{t(`${award.id}.text`)}</p>
        <ul aria-label={t('cabinet.holders')}>
          {award.holders.map(({ id, name, at }) => (
            <li key={id} title={day.format(new Date(at))}>
              <Named id={id} name={name} />
            </li>
          ))}
        </ul>
      </div>
    </li>
  );
}

/** Every award, or one game's: bright where the reader has earned it, and with everyone who has. */
export function AwardCabinet({ game }: { game?: string }) {
  const awards = useAnswer('GET /awards');
  if (!awards.value) return <Unread of={awards} />;
  const shown = inGame(awards.value.awards, game);
  return (
    <section class="cabinet" data-single={game !== undefined}>
      <header>
        <h2>{t('cabinet.title')}</h2>
        <span class="tag">{t('cabinet.own', { own: shown.filter(isOwn).length, all: shown.length })}</span>
      </header>
      <div>
        {games
          .filter(({ id }) => id === (game ?? id))
          .map(({ id }) => (
            <section key={id} class="honour-panel" tabIndex={0} aria-label={gameName(id)}>
              {!game && <h3>{gameName(id)}</h3>}
              <ul class="shelf">
                {inGame(shown, id).map((award) => (
                  <AwardCard key={award.id} award={award} />
                ))}
              </ul>
            </section>
          ))}
      </div>
    </section>
  );
}
