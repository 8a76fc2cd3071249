import { useEffect, useState } from 'preact/hooks';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { matchPath } from '../../platform/routes.js';
import { isGuest, me } from '../../platform/session/session.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { dismissNotices, keepWish, permission, wish } from '../../shell/notices/device.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { openOffer, type Proposal } from '../../shell/table-screen/ProposalCard.js';
import type { OnlineTable } from '../../shell/table/online-table.js';

const NoticesDialog = lazyPart(
  async () => (await import('../../shell/notices/NoticesDialog.js')).NoticesDialog,
  'notices',
);

/** After so long a wait for the others, the player is about to put the phone away. */
const WAITED_MS = 8000;
const HOUR_MS = 3_600_000;

/** Offers notices once, to a player who is left waiting in a match that has no hurry. */
export function useNoticeOffer({ t }: Kit, table: OnlineTable, seat: number) {
  const match = table.match.value;
  const { status, active, awaited, clock, timeLeft, moveCount } = match;
  const [stage, setStage] = useState<'offer' | 'dialog' | null>(null);
  const isWaiting =
    ![...active, ...awaited].includes(seat) &&
    (status === 'invited' ||
      (status === 'playing' && Math.min(timeLeft ?? HOUR_MS, ...(clock?.left ?? [])) >= HOUR_MS));
  useEffect(() => {
    if (!isWaiting || wish() || isGuest() || me().onTv || permission() === 'denied') return undefined;
    const timer = setTimeout(() => setStage('offer'), WAITED_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, moveCount]);
  useEffect(() => {
    const dismiss = () =>
      void dismissNotices(({ tag }) => !document.hidden && tag === matchPath(match)).catch(ignoreFailure);
    dismiss();
    document.addEventListener('visibilitychange', dismiss);
    return () => document.removeEventListener('visibilitychange', dismiss);
  }, []);

  const answer = (next: 'dialog' | null) => () => {
    keepWish('off');
    setStage(next);
  };
  const offer: Proposal = {
    text: t('notices.offer'),
    own: true,
    answers: [
      { icon: 'bell', label: t('notices.yes'), appearance: 'primary', onClick: answer('dialog') },
      { label: t('notices.no'), onClick: answer(null) },
    ],
  };
  return {
    offer: stage === 'offer' && isWaiting && !openOffer(table, t) ? offer : undefined,
    dialog: stage === 'dialog' && <NoticesDialog onClose={() => setStage(null)} />,
  };
}
