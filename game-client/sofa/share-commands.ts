import { isGuest } from '../app/session.js';
import type { OnlineTable } from '../table/online-table.js';
import type { Kit } from '../turns/kit.js';
import type { ButtonProps } from '../ui/Button.js';
import { notify, notifyError } from '../ui/notify.js';

/** Putting a match on the big screen, or taking it off, for a player who may. */
export function shareCommands({ t }: Kit, table: OnlineTable): ButtonProps[] {
  const { sharedAt, status } = table.match.value;
  if (isGuest() || (!sharedAt && status !== 'playing')) return [];
  const step = sharedAt ? 'off' : 'on';
  const onClick = () =>
    void table.share(!sharedAt).then(() => notify(t(`bigScreen.${step}Done`)), notifyError);
  return [{ icon: 'tv', label: t(`bigScreen.${step}`), onClick }];
}
