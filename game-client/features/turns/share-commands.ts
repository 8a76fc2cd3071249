import { isGuest } from '../../platform/session/session.js';
import type { OnlineTable } from '../../shell/table/online-table.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { notify, notifyError } from '../../platform/ui/notify.js';

/** Putting a match on the big screen, or taking it off, for a player who may. */
export function shareCommands({ t }: Kit, table: OnlineTable): ButtonProps[] {
  const { sharedAt, status } = table.match.value;
  if (isGuest() || (!sharedAt && status !== 'playing')) return [];
  const step = sharedAt ? 'off' : 'on';
  const onClick = () =>
    void table.share(!sharedAt).then(() => notify(t(`bigScreen.${step}Done`)), notifyError);
  return [{ icon: 'tv', label: t(`bigScreen.${step}`), onClick }];
}
