import type { Person } from './identity.js';

// The household's front door. These routes lie under `/api/household`, and exist only in that mode.

export interface HouseholdMember extends Person {
  role: 'admin' | 'member';
  lang: string;
  /** How many browsers are signed in as them; 0 until they have joined. */
  devices: number;
}

/** `GET /members`, for admins. */
export interface HouseholdMembers {
  members: HouseholdMember[];
}

/** Shown once: the host keeps only a hash of its token. `POST /members/:id/links` gives a new one. */
export interface JoinLink {
  /** The page `/games/join/<token>`, at an address that other devices can reach. */
  url: string;
  /** A `data:` URL for an `<img>`: the link as a QR code, black on white. */
  qr: string;
  expiresAt: string;
}

/** `POST /members`, for admins. */
export interface NewMemberRequest {
  name: string;
  /** The admin's, if left out. */
  lang?: string;
}

export interface NewMember {
  member: HouseholdMember;
  link: JoinLink;
}

/** `POST /preview` spends nothing, and answers with a `LinkPreview`. `POST /join` answers with `SignedIn`. */
export interface LinkRequest {
  token: string;
}

export type LinkPreview =
  { kind: 'setup'; expiresAt: string } | { kind: 'join'; expiresAt: string; member: Person; lang: string };

/** `POST /setup`, from the page `/games/setup/<token>`: makes the first admin, and answers with `SignedIn`. */
export interface SetupRequest extends LinkRequest {
  name: string;
  lang?: string;
}

/** The session comes with it, as a cookie. */
export interface SignedIn {
  member: Person;
}

/** `GET /status`, for the page of someone signed out. */
export interface HouseholdStatus {
  /** False until somebody has used the set-up link that the host printed. */
  hasAdmin: boolean;
}
