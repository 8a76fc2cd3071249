import { useEffect, useState } from 'preact/hooks';
import sofa from '../../../assets/art/shell/sofa.svg';
import { api, ApiError } from '../../platform/net/api.js';
import { LOBBY } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Form } from '../../platform/ui/Form.js';
import { lazyPage } from '../../platform/ui/lazy.js';
import { Failure, Notice, Spinner } from '../../platform/ui/Notice.js';
import { TextField } from '../../platform/ui/TextField.js';
import { chooseLanguage, language } from '../../platform/words/words.js';
import { LanguageChoice } from '../../shell/chrome/LanguageChoice.js';
import { useNight } from './useNight.js';
import { t, WORDS } from './words.js';
import './room.css';

const ASK_EVERY_MS = 1500;
const MAX_NAME = 30;

const SignInPage = lazyPage(async () => (await import('../household/SignInPage.js')).SignInPage, 'household');

/** It outlives the page, which is drawn anew in another language. */
let typedName = '';

function NameForm({ code, onAsked }: { code: string; onAsked: () => void }) {
  const [name, setName] = useState(typedName);
  const ask = () => api('POST /api/household/visitors/:code', { code, body: { name } }).then(onAsked);
  return (
    <Form words={WORDS} onSubmit={ask}>
      <TextField
        label={t('visit.name')}
        value={name}
        max={MAX_NAME}
        start
        onChange={(typed) => setName((typedName = typed))}
      />
      <Button appearance="primary" icon="send" label={t('visit.ask')} disabled={!name.trim()} />
    </Form>
  );
}

/** Where a room's code leads on a device that the household does not know. */
export function VisitorPage({ code }: { code: string }) {
  useNight();
  const visit = useLoaded(() => api('GET /api/household/visitors/:code', { code }), [code]);
  const status = visit.value?.status;
  const isClosed =
    visit.status === 'failed' && visit.error instanceof ApiError && visit.error.reason === 'no-such-room';
  useEffect(() => {
    if (status === 'in') location.reload();
    const timer = status === 'waiting' && !isClosed ? setInterval(visit.reload, ASK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [status, isClosed]);
  if (isClosed) return <Notice title={t('closed.title')} text={t('closed.text')} />;
  if (status === 'member') return <SignInPage />;
  if (!status && visit.status === 'failed') return <Failure error={visit.error} retry={visit.reload} />;
  if (!status || status === 'in') return <Spinner />;
  return (
    <main class="room visit">
      <img src={sofa} alt="" />
      <div>
        <h1>{t('title')}</h1>
        <p role="status">{t(`visit.${status}`)}</p>
        {status !== 'waiting' && <NameForm code={code} onAsked={visit.reload} />}
        <LanguageChoice value={language.value} onChange={(tongue) => void chooseLanguage(tongue)} />
        <a class="button quiet" href={LOBBY}>
          {t('visit.family')}
        </a>
      </div>
    </main>
  );
}
