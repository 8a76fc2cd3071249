import type { Person } from './identity.js';

// The household's front door. These routes lie under `/api/household`, and exist only in that mode.

export interface HouseholdMember extends Person {
  role: 'admin' | 'member';
  lang: string;
  theme: string;
  hasPin: boolean;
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

export interface JoinRequest extends LinkRequest {
  /** Those already on the device stay, and take turns with the newcomer. */
  share?: boolean;
  /** A new PIN for the link's member. An admin needs one to share. */
  pin?: string;
  lang?: string;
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
  /** `APP_URL`. Without it, links point at the address of the browser that asks for them. */
  appUrl?: string;
}

/** `PATCH /members/:id`. A member may change their own `lang` and `theme`, and an admin anything. */
export type MemberChange = Partial<Pick<HouseholdMember, 'name' | 'role' | 'lang' | 'theme'>>;

/** A `tv` signed in by a code. It never has an admin's rights, and cannot let another device in. */
export type DeviceKind = 'browser' | 'tv';

/** What a device says of itself; any part may be empty. */
export interface DeviceInfo {
  browser: string;
  system: string;
  /** `mobile`, `tablet`, `desktop` or `tv`. */
  form: string;
}

export interface Device extends DeviceInfo {
  id: string;
  kind: DeviceKind;
  members: Person[];
  createdAt: string;
  /** To the hour. */
  lastSeenAt: string;
  /** It is the one that asks. */
  current: boolean;
}

/** `GET /devices`, for admins, and `GET /members/:id/devices`. The last seen comes first. */
export interface Devices {
  devices: Device[];
}

/** `GET /device`: who may play on the device that asks. Nobody, if it has not joined. */
export interface ThisDevice {
  kind: DeviceKind;
  members: (Person & { hasPin: boolean })[];
  /** Who is playing or, while it is locked, played last. */
  player?: string;
}

/** `POST /device/activity`, which answers with `IdleState`. No other request holds the lock off. */
export interface ActivityReport {
  /** Someone has touched the page since its last report. */
  touched: boolean;
  /** A game is on the screen. */
  playing: boolean;
}

export interface IdleState {
  /** Milliseconds left without a touch. At 0 only the game on screen goes on. Absent if the device never locks. */
  locksIn?: number;
}

/** `POST /device/switch`, which answers with `SignedIn`. */
export interface SwitchRequest {
  member: string;
  pin?: string;
}

/** `POST /codes`. The TV shows the code, and keeps the token to itself. */
export interface TvCode {
  code: string;
  token: string;
  /** The page on which a phone approves the code. */
  url: string;
  expiresAt: string;
}

/** `POST /codes/claim`, with the token: the TV asks until it is let in. */
export interface TvClaim {
  approved: boolean;
}

/** `POST /codes/approve`, which answers with the TV's `DeviceInfo`. */
export interface TvApproval {
  code: string;
  /** Who will play on it: the caller, if left out. Only an admin may name others. */
  members?: string[];
}
