import { useEffect, useMemo, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import asking from '../../../assets/art/children/asking.svg?no-inline';
import asleep from '../../../assets/art/children/asleep.svg?no-inline';
import sunrise from '../../../assets/art/children/sunrise.svg?no-inline';
import { nextOpening } from '../../../engine/playtime/allowance.js';
import { dayAt, timeOn } from '../../../engine/playtime/days.js';
import { currentUser } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Icon } from '../../platform/ui/Icon.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { gameName } from '../../platform/words/words.js';
import { OfflineNote } from '../../shell/chrome/OfflineNote.js';
import { useTitle } from '../../shell/chrome/Page.js';
import { PersonMenu } from '../../shell/chrome/lazy-person-menu.js';
import { focusStart } from '../../shell/input/navigation.js';
import { allowance, askForMore, told } from './ledger.js';
import type { Standing } from './timekeeper.js';
import { formatTime, notifyRefusal, t } from './words.js';

const EVENING = 18 * 60;

/** A good night is no thing to say at breakfast, or when the minutes are gone by noon. */
function describe(now: number): { title: string; next: string | null } {
  const known = allowance();
  const timeZone = known.limits?.timeZone ?? 'UTC';
  const [today, opening] = [dayAt(timeZone, now), nextOpening(known, now)];
  const title = t(now >= timeOn(timeZone, today, EVENING) ? 'night.title' : 'night.byDay', {
    name: currentUser().name,
  });
  if (opening === null) return { title, next: null };
  const day = dayAt(timeZone, opening);
  const when = day === today ? 'today' : day === today + 1 ? 'tomorrow' : 'later';
  const next = t(`night.${when}${opening === timeOn(timeZone, day) ? '' : 'At'}`, {
    time: formatTime(opening, { timeZone, timeStyle: 'short' }),
    day: formatTime(opening, { timeZone, weekday: 'long' }),
  });
  return { title: day === today ? t('night.early') : title, next };
}

interface GoodNightProps {
  readonly standing: Standing;
  readonly onChange: () => void;
}

export function GoodNight({ standing: { now, unfinished }, onChange }: GoodNightProps) {
  const [menuOpen, setMenuOpen] = useState(false);
  const known = told();
  const { title, next } = useMemo(() => describe(now), [known?.now]);
  const request = known?.request ?? 'none';
  const user = currentUser();
  useTitle(title);
  useEffect(focusStart, []);
  const finish = (href: string) => {
    navigate(href);
    onChange();
  };
  return (
    <main class="good-night">
      <img class="good-night-picture" src={asleep} alt="" />
      <div class="good-night-words">
        <h1>{title}</h1>
        {next && (
          <p class="good-night-next">
            <img src={sunrise} alt="" />
            {next}
          </p>
        )}
        {unfinished.map(({ id, game, href }) => (
          <button key={id} type="button" class="night-button" onClick={() => finish(href)}>
            <img src={tileOf(game)} alt="" />
            <span>{t('night.finish', { game: gameName(game) })}</span>
            <Icon name="play" />
          </button>
        ))}
        <button
          type="button"
          class="night-button"
          data-request={request}
          aria-disabled={request !== 'none'}
          onClick={() => request === 'none' && void askForMore().then(onChange, notifyRefusal)}
        >
          <img src={request === 'declined' ? asleep : asking} alt="" />
          <span aria-live="polite">{t(`night.request.${request}`)}</span>
          {request !== 'declined' && <Icon name={request === 'waiting' ? 'check' : 'send'} />}
        </button>
      </div>
      <button
        type="button"
        class="night-person"
        aria-haspopup="dialog"
        aria-label={user.name}
        onClick={() => setMenuOpen(true)}
      >
        <Avatar {...user} />
        <Icon name="down" />
      </button>
      {menuOpen && <PersonMenu onClose={() => setMenuOpen(false)} />}
      <OfflineNote />
    </main>
  );
}
