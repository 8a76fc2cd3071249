import '../../shell/account/household.css';
import './sign-in.css';
import type { ComponentChildren } from 'preact';
import logo from '../../../assets/art/shell/logo.svg';
import { useTitle } from '../../shell/chrome/Page.js';
import { notifyError } from '../../platform/ui/notify.js';
import { chooseLanguage, language, LANGUAGES, t, type Language } from '../../platform/words/words.js';

interface SignInLayoutProps {
  readonly title: string;
  readonly picture?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the pages that someone sees before they are let in. */
export function SignInLayout({ title, picture, children }: SignInLayoutProps) {
  useTitle(title);
  return (
    <div class="sign-in">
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
      <main class="sign-in-card">
        {picture}
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}
