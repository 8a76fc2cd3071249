import { useState } from 'preact/hooks';
import { ApiError } from '../../platform/net/api.js';
import { Button } from '../../platform/ui/Button.js';
import { Form } from '../../platform/ui/Form.js';
import { TextField } from '../../platform/ui/TextField.js';
import { t, WORDS } from './household.js';

const MOST_LETTERS = 1000;
/** Only the path is taken, so a link made for another address of the host works here too. */
const LINK = /\/games\/(?:join|setup|guest|room)\/[\w-]+/;

/** An installed app has no address bar, and on an iPhone no link ever opens in it. */
export function LinkField() {
  const [text, setText] = useState('');
  const open = () => {
    const [path] = LINK.exec(text) ?? [];
    if (!path) return Promise.reject(new ApiError(404, { reason: 'link-unknown' }));
    return Promise.resolve(location.assign(path));
  };
  return (
    <Form words={WORDS} onSubmit={open}>
      <TextField label={t('link.paste')} value={text} max={MOST_LETTERS} onChange={setText} />
      {text.trim() && <Button icon="link" label={t('link.open')} />}
    </Form>
  );
}
