// The tables that a restore does not take from the backup.

/** Who may come in, and who is told, is today's business: a restore locks nobody out and lets nobody back in. */
export const HOUSEHOLD = /^(household_|push_|quiet_hours$)/;
/** So is who is a child, and their limits. Only those of whom the host knows nothing come from the backup. */
export const CHILDREN = 'children';
/** Their play goes with them. */
export const PLAY_SPANS = 'play_spans';
/** These describe the file, not the family. */
export const KEPT = /^(knex_migrations|restore_state$)/;
/** Notices of games that are gone, or that were sent long ago, must not go out. Nor does an old evening reopen. */
export const EMPTIED = /^(notice_outbox$|rooms$)/;
