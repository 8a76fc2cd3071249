import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import type { PageNotice } from '../../../host/wire/index.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { announce } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { pageNotice } from './attention.js';
import './banner.css';

const dismiss = () => (pageNotice.value = null);

/** A game's bar may stand beside its board, which is then not to be covered. */
function overGameBar() {
  const bar = document.querySelector('.game-bar')?.getBoundingClientRect();
  return bar && { left: `${bar.left}px`, right: `${document.documentElement.clientWidth - bar.right}px` };
}

/** A notice over whatever page is open. It lies over the bar, and a tap opens what it tells of. */
export function NoticeBanner({ notice }: { notice: PageNotice }) {
  const { title, body, path, from } = notice;
  const [here] = useLocation();
  const [place, setPlace] = useState(overGameBar);
  useLayoutEffect(() => {
    const follow = () => setPlace(overGameBar());
    follow();
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, [here, notice]);
  useEffect(() => announce(`${title}. ${body}`), [title, body]);
  useEffect(() => void (here === path && dismiss()), [here, path]);
  return (
    <aside class="notice-banner" aria-label={title} style={place}>
      <Link href={path}>
        {from ? <Avatar {...from} /> : <Icon name="people" />}
        <span>
          <b dir="auto">{title}</b>
          <span dir="auto">{body}</span>
        </span>
      </Link>
      <Button appearance="icon" icon="close" label={t('close')} onClick={dismiss} />
    </aside>
  );
}
