// The shapes of requests and answers: all that the client takes from the host.
export type * from './admin.js';
export type * from './arcade.js';
export type * from './identity.js';
export type * from './mail.js';
export type * from './matches.js';
export type * from './puzzles.js';
export type * from './records.js';
export type * from './play.js';
export type * from './household.js';
export type * from './guests.js';
export type * from './honours.js';
