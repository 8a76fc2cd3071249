import type { Knex } from 'knex';

/** Plain SQL, since knex's own table changes can drop the rows of other tables in SQLite. */
export type Migration = { statements: readonly string[] } | { up(db: Knex): Promise<unknown> };

/**
 * Each one that a database lacks runs at the next start, in the order of their names.
 * A released migration is never edited or renamed.
 */
export const migrations: Readonly<Record<string, () => Promise<Migration>>> = {
  '202612250540-matches': () => import('./202612250540-matches.js'),
  '202612250541-records': () => import('./202612250541-records.js'),
  '202612250600-household': () => import('./202612250600-household.js'),
  '202612250605-arcade': () => import('./202612250605-arcade.js'),
  '202612250612-puzzles': () => import('./202612250612-puzzles.js'),
  '202612250625-restoring': () => import('./202612250625-restoring.js'),
  '202612250640-devices': () => import('./202612250640-devices.js'),
  '202612250650-mail': () => import('./202612250650-mail.js'),
  '202612250655-history': () => import('./202612250655-history.js'),
  '202612250700-strengths': () => import('./202612250700-strengths.js'),
  '202612250710-big-screen': () => import('./202612250710-big-screen.js'),
  '202612250700-honours': () => import('./202612250700-honours.js'),
  '202612251045-long-histories': () => import('./202612251045-long-histories.js'),
  '202612311425-guest-renewals': () => import('./202612311425-guest-renewals.js'),
  '202612311400-former-timeouts': () => import('./202612311400-former-timeouts.js'),
  '202612311420-seats': () => import('./202612311420-seats.js'),
  '202612311455-results': () => import('./202612311455-results.js'),
  '202612311500-uncounted': () => import('./202612311500-uncounted.js'),
  '202612311523-rooms': () => import('./202612311523-rooms.js'),
  '202612311745-children': () => import('./202612311745-children.js'),
  '202612311755-unread': () => import('./202612311755-unread.js'),
  '202612311753-avatars': () => import('./202612311753-avatars.js'),
  '202612311753-strength-by-hand': () => import('./202612311753-strength-by-hand.js'),
  '202612311755-confirmed-moves': () => import('./202612311755-confirmed-moves.js'),
  '202612311750-notices': () => import('./202612311750-notices.js'),
  '202612311820-shelf': () => import('./202612311820-shelf.js'),
  '202612311821-chess-rating': () => import('./202612311821-chess-rating.js'),
  '202612311822-mistakes': () => import('./202612311822-mistakes.js'),
  '202612311840-lessons': () => import('./202612311840-lessons.js'),
  '202612311900-daily-tries': () => import('./202612311900-daily-tries.js'),
  '202701010300-running-totals': () => import('./202701010300-running-totals.js'),
  '202701020730-play-spans': () => import('./202701020730-play-spans.js'),
};
