export interface ErrorBody {
  /** A sentence for people. */
  error: string;
  /** A stable code, which the client puts into the reader's language. */
  reason?: string;
  details?: unknown;
  /** On a 401: the caller's guest link no longer works. */
  guest?: true;
  /** On a 400: the same request may be taken later, so keep it and send it again. */
  retry?: true;
}

export type Role = 'admin' | 'member' | 'guest';

export interface Person {
  id: string;
  name: string;
}

export interface User extends Person {
  role: Role;
  lang: string;
  theme: string;
  guestMatch?: string;
}

export type AuthMode = 'gateway' | 'dev' | 'household';

export interface Me {
  user: User;
  games: string[];
  guests: boolean;
  /** The host sends mail itself, so members can give it an address. */
  mail: boolean;
  version: string;
  stage: string;
  /** Which front door let the caller in, and so which account pages exist. */
  auth: AuthMode;
  /** The device was signed in by a code, so the whole room may see it. */
  onTv?: true;
  /** On a household's device that locks: as in `IdleState`. */
  locksIn?: number;
  /** For a guest who has opened several invitations in one browser: the others. */
  otherMatches?: { id: string; game: string; from: string }[];
}

/** `GET /api/games/members`, served by home or by our own front door. */
export interface Roster {
  members: Person[];
}
