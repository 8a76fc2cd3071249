// The tables that a restore does not take from the backup.

/** Who may come in is today's business, so a restore locks nobody out and lets nobody back in. */
export const KEPT = /^(household_|knex_migrations|restore_state$)/;
/** Mail about games that are no longer there, or that was sent long ago, must not go out. */
export const EMPTIED = /^mail_/;
