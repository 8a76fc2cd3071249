import { useEffect, useRef, useState } from 'preact/hooks';
import { hasPart, manifests } from '../../../engine/turns/games.js';
import { Button } from '../../platform/ui/Button.js';
import { Warning } from '../../platform/ui/Form.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { wordsIn } from '../../platform/words/words.js';
import { Page } from '../../shell/chrome/Page.js';
import { bringing, LONGEST_SHOWN, openBrought } from './bringing.js';
import { GameList } from './GameList.js';
import './bring-in.css';

const t = wordsIn('notation');

/** Takes what is dropped or pasted anywhere on the page, and says whether something is being dragged over it. */
function useDropAndPaste(onTake: (source: File | string) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      setOver(false);
      const source = data?.files[0] ?? data?.getData('text');
      // Pasting into a field that already holds something is editing.
      const field =
        event.target instanceof HTMLTextAreaElement
          ? event.target.value
          : event.target instanceof HTMLInputElement;
      if (!source || (typeof source === 'string' && source.length <= LONGEST_SHOWN && field)) return;
      event.preventDefault();
      onTake(source);
    };
    const listening = new AbortController();
    const { signal } = listening;
    const hover = (event: DragEvent) => {
      event.preventDefault();
      setOver(true);
    };
    document.addEventListener('dragover', hover, { signal });
    document.addEventListener('dragleave', () => setOver(false), { signal });
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
  return isOver;
}

function Trouble() {
  const trouble = bringing().trouble.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: 'center' }), [trouble]);
  if (!trouble) return null;
  const { fault, kept } = trouble;
  return (
    <div class="bring-trouble" ref={box}>
      <Warning text={fault === 'failed' ? t('failed') : t(`faults.${fault.kind}`, { ...fault })} />
      {kept && <Button icon="play" label={t('openKept')} onClick={() => openBrought(kept)} />}
    </div>
  );
}

export function BringPage() {
  const state = bringing();
  const { text, headings, isBusy } = state;
  const picker = useRef<HTMLInputElement>(null);
  const isOver = useDropAndPaste((source) => state.take(source));
  return (
    <Page title={t('title')}>
      <section class="bring" data-over={isOver} aria-busy={isBusy.value}>
        <header>
          {manifests.map(({ id }) => hasPart(id, 'notation') && <img key={id} src={tileOf(id)} alt="" />)}
          <div>
            <h1>{t('title')}</h1>
            <p>{t('invitation')}</p>
          </div>
        </header>
        <textarea
          dir="ltr"
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          aria-label={t('moves')}
          placeholder={t('example')}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
        <div class="button-row">
          <Button
            icon="book"
            label={t('file')}
            disabled={isBusy.value}
            onClick={() => picker.current?.click()}
          />
          <Button
            appearance="primary"
            icon="play"
            label={t(isBusy.value ? 'reading' : 'open')}
            disabled={isBusy.value || text.value.trim() === ''}
            onClick={() => state.take(text.value)}
          />
        </div>
        {/* It names no types, since a phone would then grey out the files whose type it does not know. */}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) state.take(input.files[0]);
            input.value = '';
          }}
        />
        <Trouble />
      </section>
      {headings.value.length > 1 && (
        <GameList headings={headings.value} onPick={(place) => void state.bring(place)} />
      )}
    </Page>
  );
}
