import type { MemberChange } from '../../../host/wire/index.js';
import { api } from '../net/api.js';
import { chooseLanguage, type Language } from '../words/words.js';
import { isHouseholder, me, session } from './session.js';
import { chooseTheme, type Theme } from './theme.js';

/** A household keeps them on the host, so that they follow a member to every device. */
async function store(change: Pick<MemberChange, 'lang' | 'theme'>): Promise<void> {
  if (!isHouseholder(me())) return;
  session.value = { ...me(), user: { ...me().user, ...change } };
  await api('PATCH /api/household/members/:id', { id: me().user.id, body: change });
}

export async function preferLanguage(lang: Language): Promise<void> {
  await Promise.all([chooseLanguage(lang), store({ lang })]);
}

export async function preferTheme(theme: Theme): Promise<void> {
  chooseTheme(theme);
  await store({ theme });
}
