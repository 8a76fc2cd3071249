// The tables that a restore does not take from the backup.

/** Who may come in is today's business, so a restore locks nobody out and lets nobody back in. */
export const HOUSEHOLD = /^household_/;
/** So is who is a child, and their limits. Only those of whom the host knows nothing come from the backup. */
export const CHILDREN = 'children';
/** These describe the file, not the family. */
export const KEPT = /^(knex_migrations|restore_state$)/;
/** Mail about games that are no longer there, or that was sent long ago, must not go out. Nor does an old evening reopen. */
export const EMPTIED = /^(mail_|rooms$)/;
