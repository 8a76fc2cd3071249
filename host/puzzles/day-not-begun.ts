import { Refusal } from '../http/refusal.js';

const RETRY_AFTER_SECONDS = 600;

/** The host's date may be the one that is wrong, and the day will come anyway, so the sender is to keep its result. */
export const dayNotBegun = (day: string): Refusal =>
  new Refusal(400, 'wrong-day', `${day} has not begun here yet.`, {
    retryAfter: RETRY_AFTER_SECONDS,
    retry: true,
  });
