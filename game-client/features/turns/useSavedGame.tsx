import { useEffect, useMemo, useState } from 'preact/hooks';
import { deadlineOf } from '../../../engine/turns/clock.js';
import { computersDue } from '../../../engine/turns/referee.js';
import { deviceSaveIds, readDeviceSave, saveKey, watchSaves } from '../../platform/sync/device-saves.js';
import type { DeviceSave } from '../../platform/sync/device-saves.js';
import { savePath } from '../../platform/sync/shelf.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { namedAmong } from '../../shell/shelf/save-address.js';
import { useSaveNews } from '../../shell/shelf/useSaveNews.js';
import { useShelfDialog } from '../../shell/shelf/useShelfDialog.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { LocalTable } from '../../shell/table/local-table.js';
import { moveGameIn, readSave, savesOf, setAside, type SavedGame } from '../../shell/table/saves.js';
import { localPlayers, namesAt } from './local-players.js';

function PlayedElsewhere({ onClose }: { onClose: () => void }) {
  const goOn = (
    <Button appearance="primary" icon="play" label={t('shelf:elsewhere.goOn')} start onClick={onClose} />
  );
  return (
    <Dialog title={t('shelf:elsewhere.title')} onClose={onClose} footer={goOn}>
      <p>{t('shelf:elsewhere.text')}</p>
    </Dialog>
  );
}

const CLOCK_STEP_MS = 1000;

/** Time on the clock is news only to a page that is not running its own. */
const isNews = (stored: DeviceSave, { key, forked = false, file: { known } }: SavedGame): boolean =>
  stored.id !== key ||
  stored.forked !== forked ||
  stored.trail !== known.trail ||
  (document.hidden && stored.spent > known.spent + CLOCK_STEP_MS);

interface Terms<Usual> {
  readonly isChallenge?: boolean;
  /** The game to show when the address names none, or the one on screen has gone. */
  readonly usual: () => Usual;
  readonly confirmHelp?: () => Promise<void>;
}

/** The game at a page's table. It follows its save, whichever tab or device plays on. */
export function useSavedGame<Usual extends SavedGame | null>(
  kit: Kit,
  { isChallenge = false, usual, confirmHelp }: Terms<Usual>,
) {
  const { game } = kit;
  const [local, setLocal] = useState<SavedGame | Usual>(() => {
    for (const id of deviceSaveIds()) if (!readDeviceSave(id)) setAside(saveKey(id), id);
    moveGameIn(game);
    const named = namedAmong(savesOf(game, isChallenge));
    return (named && readSave(game, named)) ?? usual();
  });
  // Two devices must not both run the clocks, or both move for the computer.
  const [isWaiting, setWaiting] = useState(false);
  const show = (next: SavedGame | Usual) => {
    setLocal(next);
    setWaiting(false);
  };
  const open = (save: DeviceSave | undefined) => show((save && readSave(game, save)) ?? usual());

  const table = useMemo(
    () =>
      local && new LocalTable(local, namesAt(kit, localPlayers(local)), kit.look.computerPaceMs, confirmHelp),
    [local],
  ) as LocalTable | Extract<Usual, null>;
  useEffect(() => (isWaiting ? undefined : table?.open()), [table, isWaiting]);
  useSaveNews(local?.file);
  useEffect(() => {
    history.replaceState(history.state, '', local ? savePath(local.file.known) : location.pathname);
    if (!local) return undefined;
    const stop = watchSaves((writer) => {
      const { stored, known } = local.file;
      if (!stored || stored.text === null) {
        if (known.closed) return;
        stop();
        if (writer !== 'page') notify(t('shelf:news.closed'));
        return show(usual());
      }
      const next = isNews(stored, local) && readSave(game, stored);
      if (!next) return;
      const runsByItself = deadlineOf(next.match) !== null || computersDue(next.match).length > 0;
      // Another tab may have been the one to fetch it, and then it has nothing left to send.
      const isFromAfar = stored.trail !== known.trail && (writer === 'host' || !stored.unsent);
      if (isFromAfar && runsByItself) setWaiting(true);
      setLocal(next);
    });
    return stop;
  }, [local]);

  const shelf = useShelfDialog({
    game: game.id,
    holder: local?.file,
    onOpen(save) {
      const isOwn = save.game === game.id && isChallenge === Boolean(save.facts.challenge);
      if (isOwn) open(save);
      return isOwn;
    },
  });
  const dialogs = (
    <>
      {shelf.dialog}
      {isWaiting && <PlayedElsewhere onClose={() => open(local?.file.stored)} />}
    </>
  );
  return { local, table, show, unfinished: shelf.command, dialogs };
}
