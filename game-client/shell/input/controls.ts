import type { Control } from '../../../scenes/stage/services.js';

type Handler = (control: Control) => boolean;

const handlers: Handler[] = [];
const foremost: Handler[] = [];

/**
 * The newest handler is asked first, unless it is `last` or another is `first`. It keeps a control from the rest
 * by returning true.
 */
export function listen(handler: Handler, { first = false, last = false } = {}): () => void {
  const queue = first ? foremost : handlers;
  if (last) queue.push(handler);
  else queue.unshift(handler);
  return () => void queue.splice(queue.indexOf(handler), 1);
}

export const offerControl = (control: Control): boolean =>
  [...foremost, ...handlers].some((handler) => handler(control));
