import './chrome.css';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { isGuest, me } from '../app/session.js';
import { t } from '../words/words.js';
import { OfflineNote } from './OfflineNote.js';
import { TabBar } from './TabBar.js';
import { TopBar } from './TopBar.js';

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${t('product')}` : t('product');
  }, [title]);
}

/** The frame of every page that is not a game. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }) {
  useTitle(title);
  const { version, stage } = me();
  return (
    <div class="page">
      <TopBar />
      <main>{children}</main>
      <footer class="page-foot">{[`${t('product')} ${version}`, stage].filter(Boolean).join(' · ')}</footer>
      {!isGuest() && <TabBar />}
      <OfflineNote />
    </div>
  );
}
