import { dropped, isAtRisk } from '../../platform/sync/outbox.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { notify, notifyError } from '../../platform/ui/notify.js';
import { loadWords, t } from '../../platform/words/words.js';

const DroppedList = lazyPart(async () => (await import('./DroppedList.js')).DroppedList, 'outbox');

/** For the lobby, where it stays until it is dismissed, since a toast is easily missed. */
export const DroppedNotice = () => (dropped.value.length > 0 ? <DroppedList /> : null);

const tellOf = (kind: string): void =>
  void loadWords('outbox').then(() => notify(t(`outbox:dropped.${kind}`)), notifyError);

/** Tells of trouble in the outbox as it happens, on whichever page is open. */
export function watchOutbox(): () => void {
  let told = dropped.peek().length;
  const stops = [
    dropped.subscribe((notes) => {
      if (notes.length > told) tellOf(notes.at(-1)?.kind ?? 'result');
      told = notes.length;
    }),
    isAtRisk.subscribe((atRisk) => atRisk && notify(t('errors.unsaved'))),
  ];
  return () => stops.forEach((stop) => stop());
}
