import { useState } from 'preact/hooks';
import type { Phrase } from '../../../host/wire/index.js';
import { Button } from '../../platform/ui/Button.js';
import { notifyError } from '../../platform/ui/notify.js';
import type { Table } from '../table/table.js';
import type { Kit } from './kit.js';

const MESSAGE_LENGTH = 120;
const PHRASES: readonly Phrase[] = ['goodGame', 'niceOne', 'yourMove', 'rematch'];

interface ChatFormProps {
  readonly kit: Kit;
  readonly canType: boolean;
  readonly say: NonNullable<Table['say']>;
}

export function ChatForm({ kit: { t }, say, canType }: ChatFormProps) {
  const [text, setText] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    say(text).catch((error: unknown) => {
      setText((typedSince) => typedSince || text);
      notifyError(error);
    });
  };
  return (
    <form class="prompt" onSubmit={submit}>
      <div class="phrases">
        {PHRASES.map((phrase) => {
          const words = t(`comms.phrases.${phrase}`);
          return (
            <button
              key={phrase}
              type="button"
              class="chip"
              onClick={() => void say(words, phrase).catch(notifyError)}
            >
              {words}
            </button>
          );
        })}
      </div>
      {canType && (
        <>
          <input
            value={text}
            aria-label={t('comms.message')}
            placeholder={t('comms.message')}
            autocomplete="off"
            enterkeyhint="send"
            dir="auto"
            onInput={({ currentTarget }) => {
              // By characters, as the host counts; maxlength would count an emoji twice.
              const typed = [...currentTarget.value];
              if (typed.length > MESSAGE_LENGTH)
                currentTarget.value = typed.slice(0, MESSAGE_LENGTH).join('');
              setText(currentTarget.value);
            }}
          />
          <Button appearance="icon" icon="send" label={t('comms.send')} />
        </>
      )}
    </form>
  );
}
