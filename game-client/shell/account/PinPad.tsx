import { useState } from 'preact/hooks';
import { Button } from '../../platform/ui/Button.js';
import { Form } from '../../platform/ui/Form.js';
import { digitsIn } from '../../platform/words/digits.js';
import { t, WORDS } from './household.js';
import './household.css';

const [SHORTEST, LONGEST] = [4, 8];

interface PinPadProps {
  /** A new PIN shows as it is typed, so that it need not be typed twice. */
  readonly isNew?: boolean;
  readonly onSubmit: (pin: string) => Promise<unknown>;
}

/** Digits for a finger, a gamepad or a remote; a keyboard types into the field. */
export function PinPad({ isNew, onSubmit }: PinPadProps) {
  const [pin, setPin] = useState('');
  const digitsOf = (typed: string) => digitsIn(typed).slice(0, LONGEST);
  const key = (digit: string) => (
    <Button key={digit} label={digit} repeats onClick={() => setPin((typed) => digitsOf(typed + digit))} />
  );
  const submit = () => onSubmit(pin).finally(() => setPin(''));
  return (
    <Form words={WORDS} onSubmit={submit}>
      <div class="pin-pad" dir="ltr">
        <input
          type={isNew ? 'text' : 'password'}
          inputMode="none"
          autoComplete="off"
          aria-label={t('pin.label')}
          data-start=""
          value={pin}
          onInput={({ currentTarget: field }) => setPin((field.value = digitsOf(field.value)))}
        />
        {[...'123456789'].map(key)}
        <Button
          appearance="icon"
          icon="back"
          label={t('pin.erase')}
          repeats
          onClick={() => setPin(pin.slice(0, -1))}
        />
        {key('0')}
        <Button appearance="primary" label={t('pin.ok')} disabled={pin.length < SHORTEST} />
      </div>
    </Form>
  );
}
