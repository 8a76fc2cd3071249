import type { Person } from './identity.js';
import type { Player } from './matches.js';

/** `GET` and `POST /api/household/mail`: the caller's own. An empty address gets no mail. */
export interface MailSettings {
  address: string;
  enabled: boolean;
}

export type NoticeKind = 'invitation' | 'turn' | 'finished';

/** What a player is told, and the body of the call to isputnik.home. */
export interface Notice {
  /** The same on every retry. */
  id: string;
  kind: NoticeKind;
  at: string;
  to: Person;
  /** Who invites, or else an opponent. */
  opponent: Player;
  /** Every seat, at a table of more than two. */
  players?: Player[];
  match: { id: string; game: string; path: string };
  /** For `finished`: how it went for the recipient. */
  outcome?: 'won' | 'lost' | 'drawn';
}
