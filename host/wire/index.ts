// The schema of every request and answer. The client takes only their types, so it downloads none of this.
export * from './admin.js';
export * from './arcade.js';
export * from './avatars.js';
export * from './backups.js';
export * from './devices.js';
export * from './endpoints.js';
export * from './guests.js';
export * from './honours.js';
export * from './household.js';
export * from './identity.js';
export * from './mail.js';
export * from './matches.js';
export * from './play.js';
export * from './puzzles.js';
export * from './records.js';
export * from './rooms.js';
export * from './table.js';
