import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { HeldAward } from '../../../host/wire/index.js';
import { gamePath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName, language } from '../../platform/words/words.js';
import { inGame } from './figures.js';
import { Medal } from '../../platform/ui/Medal.js';
import { Named, t } from './Panel.js';
import './cabinet.css';

/** More faces would hide the medal. */
const MOST_FACES = 3;

const isOwn = ({ holders }: HeldAward): boolean => holders.some(({ id }) => id === currentUser().id);

/** The reader's own come first, then those of the family, then those that nobody has. */
const nearness = (award: HeldAward): number => (isOwn(award) ? 2 : Math.sign(award.holders.length));

export function PlayLink({ game }: { game: string }) {
  return (
    <Link class="button primary honour-play" href={gamePath(game)}>
      <Icon name="play" />
      {t('lobby.playNamed', { game: gameName(game) })}
    </Link>
  );
}

function AwardDialog({ award, onClose }: { award: HeldAward; onClose: () => void }) {
  const day = new Intl.DateTimeFormat(language.value, { dateStyle: 'long' });
  return (
    <Dialog
      title={t(`${award.id}.name`)}
      onClose={onClose}
      footer={<PlayLink game={award.game} />}
      class="award-dialog"
    >
      <Medal award={award} />
      <p>{t(`${award.id}.text`)}</p>
      {award.holders.length === 0 ? (
        <p class="hint">{t('cabinet.nobody')}</p>
      ) : (
        <ul aria-label={t('cabinet.holders')}>
          {award.holders.map(({ id, name, at }) => (
            <li key={id}>
              <Named id={id} name={name} />
              <small>{day.format(new Date(at))}</small>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

/** Every award, or one game's: bright where the reader has earned it, and with the faces of those who have. */
export function AwardCabinet({ game }: { game?: string }) {
  const awards = useAnswer('GET /awards');
  const [openId, setOpenId] = useState<string>();
  const shown = inGame(awards.value?.awards ?? [], game).sort((a, b) =>
    game ? 0 : nearness(b) - nearness(a),
  );
  const open = shown.find(({ id }) => id === openId);
  return (
    <section class="cabinet" data-single={game !== undefined} aria-label={t('cabinet.title')}>
      <header>
        <h2>{t('cabinet.title')}</h2>
        {awards.value && (
          <span>{t('cabinet.own', { own: shown.filter(isOwn).length, all: shown.length })}</span>
        )}
      </header>
      <Unread of={awards} />
      <ul class="shelves">
        {shown.map((award) => (
          <li
            key={award.id}
            data-award={award.id}
            data-own={isOwn(award)}
            data-held={award.holders.length > 0}
          >
            <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(award.id)}>
              <Medal award={award} />
              <span class="award-holders">
                {award.holders.slice(0, MOST_FACES).map(({ id, name }) => (
                  <Avatar key={id} id={id} name={name} />
                ))}
              </span>
              <b class={game ? undefined : 'visually-hidden'}>{t(`${award.id}.name`)}</b>{' '}
              {game && <small>{t(`${award.id}.text`)}</small>}
              {isOwn(award) && <span class="visually-hidden">{t('cabinet.yours')}</span>}
            </button>
          </li>
        ))}
      </ul>
      {open && <AwardDialog award={open} onClose={() => setOpenId(undefined)} />}
    </section>
  );
}
