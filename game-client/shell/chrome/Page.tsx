import './chrome.css';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { isGuest, me } from '../../platform/session/session.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { waiting } from '../../platform/sync/waiting.js';
import { t } from '../../platform/words/words.js';
import { OfflineNote } from './OfflineNote.js';
import { TabBar } from './TabBar.js';
import { TopBar } from './TopBar.js';

/** Names the tab, and counts there and on the app's icon the games that wait. */
export function useTitle(title?: string): void {
  const count = waiting.value.size;
  useEffect(() => {
    document.title = (count > 0 ? `(${count}) ` : '') + (title ? `${title} · ${t('product')}` : t('product'));
    if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(ignoreFailure);
  }, [title, count]);
}

/** The frame of every page that is not a game. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }) {
  useTitle(title);
  const { version, stage } = me();
  return (
    <div class="page">
      <TopBar />
      <main>{children}</main>
      <footer class="page-foot">
        {[`${t('product')} ${version}`, stage && t(`stages.${stage}`)].filter(Boolean).join(' · ')}
      </footer>
      {!isGuest() && <TabBar />}
      <OfflineNote />
    </div>
  );
}
