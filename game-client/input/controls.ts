import type { Control } from '../../scenes/stage/services.js';

type Handler = (control: Control) => boolean;

const handlers: Handler[] = [];

/** The newest handler is asked first, unless `last`. It keeps a control from the rest by returning true. */
export function listen(handler: Handler, { last = false } = {}): () => void {
  if (last) handlers.push(handler);
  else handlers.unshift(handler);
  return () => void handlers.splice(handlers.indexOf(handler), 1);
}

export const offerControl = (control: Control): boolean => [...handlers].some((handler) => handler(control));
