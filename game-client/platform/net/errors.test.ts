import { readFileSync } from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import i18next from 'i18next';
import { answerWith, loadPage } from '../testing/page.js';

const household = JSON.parse(
  readFileSync(new URL('../../../assets/locales/en/household.json', import.meta.url), 'utf8'),
);
const t = await i18next.init({ lng: 'en', resources: { en: { household } } });
jest.unstable_mockModule('../words/words.js', () => ({ t, hasWords: (key) => i18next.exists(key) }));

test('a blocked PIN says in how many minutes to try again', async () => {
  loadPage();
  answerWith(() => ({ status: 429, body: { reason: 'pin-blocked' }, headers: { 'Retry-After': '790' } }));
  const [{ api }, { explain }] = [await import('./api.js'), await import('./errors.js')];
  const refusal = await api('POST /api/household/switch', { body: { id: 'vera', pin: '2580' } }).catch(
    (error) => error,
  );
  expect(explain(refusal, 'household')).toContain('Try again in 14 min');
});
