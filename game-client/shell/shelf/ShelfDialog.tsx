import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { isDate } from '../../../engine/puzzles/daily.js';
import { MOST_SAVES } from '../../../engine/shelf/limits.js';
import { isGuest } from '../../platform/session/session.js';
import { deviceSaves, isUnfinished, type DeviceSave } from '../../platform/sync/device-saves.js';
import { useLoaded } from '../../platform/sync/query.js';
import { discardSave } from '../../platform/sync/save-file.js';
import { whyOnlyHere } from '../../platform/sync/shelf-sync.js';
import { savePath, useShelf } from '../../platform/sync/shelf.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm, Dialog } from '../../platform/ui/Dialog.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { timeAgo } from '../../platform/words/format.js';
import { gameName, hasWords, language, loadWords, wordsIn } from '../../platform/words/words.js';
import { characterFace, characterOf } from '../table/names.js';
import './shelf.css';

const t = wordsIn('shelf');

const dayOf = (date: string): string =>
  new Intl.DateTimeFormat(language.value, { day: 'numeric', month: 'long', timeZone: 'UTC' }).format(
    new Date(date),
  );

function captionOf({ game, facts: { puzzle, challenge, computer } }: DeviceSave): string {
  if (challenge) return t('challenge', { day: dayOf(challenge) });
  if (computer) return t('against', { name: characterFace(characterOf(computer)).name });
  if (!puzzle) return t('oneScreen');
  const date = puzzle.slice(-'2027-01-31'.length);
  if (isDate(date)) return t(date === puzzle ? 'daily' : 'gentle', { day: dayOf(date) });
  const [, level, number = puzzle] = /^(.+)-(\d+)$/.exec(puzzle) ?? [];
  const levelName = `${game}:levels.${level}.name`;
  return [hasWords(levelName) && t(levelName), t('number', { number })].filter(Boolean).join(', ');
}

function detailsOf(save: DeviceSave): string {
  const { moves } = save.facts;
  return [moves !== undefined && t('moves', { count: moves }), timeAgo(save.playedAt)]
    .filter(Boolean)
    .join(' · ');
}

export interface ShelfDialogProps {
  /** Its saves come first. */
  readonly game: string;
  /** Of the save on screen. */
  readonly holder: { readonly stored: DeviceSave | undefined } | undefined;
  /** Says whether the page has opened the save itself. Any other is opened at its address. */
  readonly onOpen: (save: DeviceSave) => boolean;
  readonly onClose: () => void;
}

/** The member's unfinished games and puzzles, to go on with or to discard. */
export function ShelfDialog({ game, holder, onOpen, onClose }: ShelfDialogProps) {
  useShelf();
  const current = holder?.stored?.id;
  const [doomed, setDoomed] = useState<DeviceSave | null>(null);
  const saves = deviceSaves()
    .filter(isUnfinished)
    .sort((a, b) => Number(b.game === game) - Number(a.game === game));
  const puzzles = [...new Set(saves.flatMap((save) => (save.facts.puzzle ? [save.game] : [])))];
  useLoaded(() => loadWords(...puzzles), [puzzles.join()]);
  const open = (save: DeviceSave) => {
    onClose();
    if (save.id !== current && !onOpen(save)) navigate(savePath(save));
  };
  const nameOf = (save: DeviceSave) => `${gameName(save.game)}. ${captionOf(save)}. ${detailsOf(save)}`;
  return (
    <Dialog title={t('title')} onClose={onClose} class="shelf">
      <p class="shelf-about">
        {t(isGuest() ? 'aboutGuest' : saves.length >= MOST_SAVES ? 'aboutFull' : 'about', {
          most: MOST_SAVES,
        })}
      </p>
      {saves.length === 0 && <p class="empty">{t('empty')}</p>}
      <ul>
        {saves.map((save, index) => (
          <li key={save.id}>
            <button
              type="button"
              class="shelf-save"
              aria-current={save.id === current}
              data-start={index === 0 || undefined}
              onClick={() => open(save)}
            >
              <img src={tileOf(save.game)} alt="" />
              <span>
                <b>{gameName(save.game)}</b>
                <span>{captionOf(save)}</span>
                <small>{detailsOf(save)}</small>
                {save.id === current && <small>{t('marks.current')}</small>}
                {save.forked && <small>{t(save.facts.puzzle ? 'marks.copy' : 'marks.unrated')}</small>}
                {whyOnlyHere(save) && <small>{t('marks.onlyHere')}</small>}
              </span>
            </button>
            <Button
              appearance="icon"
              icon="erase"
              label={t('discard.label', { save: nameOf(save) })}
              onClick={() => setDoomed(save)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t(doomed.facts.puzzle ? 'discard.puzzle' : 'discard.game')}
          text={t('discard.text', { save: nameOf(doomed) })}
          confirm={t('discard.confirm')}
          onConfirm={() => discardSave(saves.find(({ id }) => id === doomed.id) ?? doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Dialog>
  );
}
