import { useState } from 'preact/hooks';
import type { HelpPage } from '../../../scenes/stage/help.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { wordsIn } from '../../platform/words/words.js';
import { LessonsLink } from './LessonsLink.js';

interface HowToPlayProps {
  readonly game: string;
  readonly pages: readonly HelpPage[];
  readonly onClose: () => void;
}

export function HowToPlay({ game, pages, onClose }: HowToPlayProps) {
  const [index, setIndex] = useState(0);
  const page = pages[index];
  const t = wordsIn(page?.words ?? game);
  const isLast = index === pages.length - 1;
  const footer = (
    <>
      <span class="help-count">{t('howTo.step', { step: index + 1, steps: pages.length })}</span>
      <Button label={t('back')} repeats disabled={index === 0} onClick={() => setIndex(index - 1)} />
      <Button
        appearance="primary"
        start
        repeats={!isLast}
        label={t(isLast ? 'howTo.done' : 'next')}
        onClick={isLast ? onClose : () => setIndex(index + 1)}
      />
    </>
  );
  return (
    <Dialog title={t('howTo.title')} onClose={onClose} footer={footer} class="help">
      <LessonsLink game={game} label={t('common:lessons.invitation')} />
      {page && (
        <figure aria-live="polite">
          <img src={page.picture} alt="" />
          <figcaption>
            <h3>{t(`help.${page.key}.title`)}</h3>
            <p>{t(`help.${page.key}.text`)}</p>
          </figcaption>
        </figure>
      )}
    </Dialog>
  );
}
