import './household.css';
import './porch.css';
import type { ComponentChildren } from 'preact';
import logo from '../../assets/art/shell/logo.svg';
import { useTitle } from '../chrome/Page.js';
import { notifyError } from '../ui/notify.js';
import { chooseLanguage, language, LANGUAGES, t, type Language } from '../words/words.js';

interface PorchProps {
  readonly title: string;
  readonly picture?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the pages that someone sees before they are let in. */
export function Porch({ title, picture, children }: PorchProps) {
  useTitle(title);
  return (
    <div class="porch">
      <header>
        <img src={logo} alt="" />
        <span>
          <b>iSputnik</b> {t('games')}
        </span>
        {Object.entries(LANGUAGES).map(
          ([id, name]) =>
            id !== language.value && (
              <button
                key={id}
                type="button"
                class="button"
                lang={id}
                onClick={() => void chooseLanguage(id as Language).catch(notifyError)}
              >
                {name}
              </button>
            ),
        )}
      </header>
      <main class="porch-card">
        {picture}
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}
