import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { explain } from '../net/errors.js';
import { Icon } from './Icon.js';

interface FormProps {
  /** Whose `refusals` explain a failure. */
  readonly words: string;
  readonly onSubmit: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

export function Warning({ text }: { text: string }) {
  return (
    <p class="warning" role="alert">
      <Icon name="warning" />
      {text}
    </p>
  );
}

/** Sends once at a time. A refusal shows under the fields, which keep what was typed. */
export function Form({ words, onSubmit, children }: FormProps) {
  const sending = useRef(false);
  const [failure, setFailure] = useState<string | null>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    setFailure(null);
    void onSubmit()
      .catch((error: unknown) => setFailure(explain(error, words)))
      .finally(() => (sending.current = false));
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
      {failure && <Warning text={failure} />}
    </form>
  );
}
