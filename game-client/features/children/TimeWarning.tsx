import { useEffect, useRef, useState } from 'preact/hooks';
import asleep from '../../../assets/art/children/asleep.svg?no-inline';
import sunrise from '../../../assets/art/children/sunrise.svg?no-inline';
import sunset from '../../../assets/art/children/sunset.svg?no-inline';
import { range } from '../../../engine/core/lists.js';
import { MINUTE_MS } from '../../../engine/playtime/days.js';
import { loadSounds, playSound } from '../../platform/sound/sound.js';
import { Icon } from '../../platform/ui/Icon.js';
import { announce } from '../../platform/ui/notify.js';
import { told } from './ledger.js';
import type { Standing } from './timekeeper.js';
import { formatMs, t } from './words.js';

/** One star for each of the last minutes. */
const STARS = 5;
const SHOWN_MS = 7000;
const PICTURES = { soon: sunset, last: asleep, more: sunrise };

type News = keyof typeof PICTURES;

/** What there is to say, from the moment that it becomes so, for a few seconds. */
function useNews({ phase, leftMs }: Standing): News | null {
  const [news, setNews] = useState<News | null>(null);
  const minutes = Math.ceil(leftMs / MINUTE_MS);
  const step = phase !== 'open' ? phase : minutes <= 1 ? 'lastMinute' : minutes <= STARS ? 'soon' : 'plenty';
  const grantedAt = told()?.grant?.from;
  const knownGrant = useRef(grantedAt);
  useEffect(() => {
    const isGranted = phase === 'open' && grantedAt !== undefined && grantedAt !== knownGrant.current;
    knownGrant.current = grantedAt;
    const isQuiet = step === 'plenty' || step === 'resting';
    setNews(isGranted ? 'more' : isQuiet ? null : step === 'finishing' ? 'last' : 'soon');
    const timer = setTimeout(setNews, SHOWN_MS, null);
    return () => clearTimeout(timer);
  }, [step, grantedAt]);
  return news;
}

/** Tells in pictures that the end is near, that this game is the last, or that there is more. It takes no tap. */
export function TimeWarning(standing: Standing) {
  const { phase, leftMs } = standing;
  const news = useNews(standing);
  const text = news && t(`warning.${news}`, { time: formatMs(leftMs) });
  useEffect(() => loadSounds('children'), []);
  useEffect(() => {
    if (!text) return;
    announce(text);
    playSound(news === 'more' ? 'children.morning' : 'children.evening');
  }, [news]);
  const minutes = Math.max(0, leftMs / MINUTE_MS);
  if (phase === 'resting') return null;
  return (
    <>
      {minutes <= STARS && <div class="time-strip" style={{ '--left': minutes / STARS }} />}
      {news && (
        <div class="time-warning" data-news={news} aria-hidden="true">
          <img src={PICTURES[news]} alt="" />
          <p>
            <span class="time-stars" dir="ltr">
              {news === 'last' ? (
                <>
                  <Icon name="flag" />
                  <Icon name="forward" />
                  <span class="crescent" />
                </>
              ) : (
                range(STARS).map((star) => (
                  <span key={star} data-lit={star < minutes}>
                    <Icon name="star" />
                  </span>
                ))
              )}
            </span>
            {text}
          </p>
        </div>
      )}
    </>
  );
}
