import type { Knex } from 'knex';
import type { ChannelName } from '../wire/index.js';

/** The most pressing first: of several that are due for one match, only the first is sent. */
export const KINDS = [
  'finished',
  'invitation',
  'clock',
  'offer',
  'turn',
  'message',
  'room',
  'more-time',
] as const;
export type Kind = (typeof KINDS)[number];

/** A row of the outbox. */
export interface Waiting {
  id: string;
  channel: ChannelName;
  address: string;
  member_id: string;
  /** A match's id, a room's code, or the id of a child who asks for more time. */
  subject: string;
  kind: Kind;
  queued_at: number;
  /** By the date as it was at `queued_at`, however that has been set since. */
  due_at: number;
  attempts: number;
}

export const outbox = (db: Knex) => db<Waiting>('notice_outbox');
