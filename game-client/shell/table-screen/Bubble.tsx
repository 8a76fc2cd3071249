import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChatMessage } from '../../../host/wire/index.js';
import { messageText } from './comms-lines.js';
import type { Kit } from './kit.js';

const SHOWN_MS = 8000;

/** The messages that came while the page was open, each for as long as it takes to notice and read. */
export function useJustSaid(messages: readonly ChatMessage[]): readonly ChatMessage[] {
  const [past, setPast] = useState(messages.length);
  const timers = useRef<number[]>([]);
  useEffect(() => {
    if (messages.length > past) timers.current.push(window.setTimeout(setPast, SHOWN_MS, messages.length));
  }, [messages.length]);
  useEffect(() => () => timers.current.forEach(clearTimeout), []);
  return messages.slice(past);
}

interface BubbleProps {
  readonly kit: Kit;
  readonly message: ChatMessage;
  /** The sender's face. */
  readonly children: ComponentChildren;
}

/** Lies over its sender's card, never over the board. Screen readers are told of the message apart. */
export function Bubble({ kit, message, children }: BubbleProps) {
  return (
    <div class="bubble" aria-hidden="true">
      {children}
      <p>
        <bdi>{messageText(kit, message)}</bdi>
      </p>
    </div>
  );
}
