import { useEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../../engine/turns/contract.js';
import { playSound } from '../../platform/sound/sound.js';
import { announce, notify } from '../../platform/ui/notify.js';
import type { LookBack } from '../table/look-back.js';
import { namesOf } from '../table/names.js';
import { ownSeat, type TableState } from '../table/table.js';
import { briefNames } from './brief-names.js';
import { commsLines, messageText } from './comms-lines.js';
import type { Kit } from './kit.js';

/** After a longer absence, only the latest moves are read out. */
const MOVES_TOLD = 3;

const movesTaken = ({ feed, foreseen }: TableState): number => feed.length - (foreseen ? 1 : 0);

const spoken = ({ names }: TableState, { by, text }: { by: Seat | null; text: string }): string =>
  by === null ? text : `${names[by]}: ${text}`;

/** Sounds each move and message once, and announces it with how things now stand. */
export function useCommentary(kit: Kit, state: TableState, status: string): void {
  const last = useRef({ state, status });
  useEffect(() => {
    const before = last.current;
    last.current = { state, status };
    const { feed, messages, names } = state;
    const news: string[] = [];

    const latest = feed.at(-1);
    if (latest && feed.length > before.state.feed.length) {
      const from = Math.max(before.state.feed.length, feed.length - MOVES_TOLD);
      news.push(...commsLines(kit, { ...state, messages: [] }, from).map((line) => spoken(state, line)));
      if (kit.look.cue) playSound(kit.look.cue(latest, state.view));
    } else if (movesTaken(state) < movesTaken(before.state) && !['replay', 'free'].includes(state.phase)) {
      news.push(kit.t('takeback.done'));
    }
    const heard = messages.slice(before.state.messages.length).filter(({ by }) => by !== ownSeat(state));
    if (heard.length > 0) playSound('table.message');
    news.push(...heard.map((message) => spoken(state, { by: message.by, text: messageText(kit, message) })));

    const leavers = state.left.filter((seat) => !before.state.left.includes(seat));
    if (leavers.length > 0 && state.phase === 'playing')
      notify(kit.t('leave.told', { name: namesOf(briefNames(names), leavers) }));

    if (status !== before.status) news.push(status);
    if (news.length > 0) announce(news.join('. '));
  }, [state, status]);
}

/** Sounds and reads out the move that a player has stepped to while looking back. */
export function useStepCommentary(kit: Kit, lookBack: LookBack): void {
  const shown = lookBack.state.value;
  const ply = lookBack.ply === shown.feed.length ? lookBack.ply : null;
  useEffect(() => {
    const event = shown.feed.at(-1);
    if (ply === null || !event) return;
    const lines = commsLines(kit, { ...shown, messages: [] }, ply - 1);
    announce(lines.map((line) => spoken(shown, line)).join('. '));
    if (kit.look.cue) playSound(kit.look.cue(event, shown.view));
  }, [ply]);
}
