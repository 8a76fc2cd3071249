/** What a finished game can count for. */
export type Purpose = 'tally' | 'points' | 'rating' | 'challenge' | 'awards';

const hasSeat = (condition: string): string =>
  `EXISTS (SELECT 1 FROM record_seats WHERE record_id = records.id AND ${condition})`;

/** The one rule for whether and how a result counts, as a condition on a row of `records`. */
export function countsFor(purpose: Purpose): string {
  const tally = `uncounted IS NULL AND with_guest = 0 AND mode <> 'local'`;
  const unaided = `${tally} AND assisted = 0`;
  // A set start is odds, the daily challenge, or a position of the sender's own choosing.
  const usualStart = `json_extract(options, '$.start') IS NULL`;
  // A computer's rating was measured one against one.
  const ratedTable = `NOT (${hasSeat('seat = 2')} AND ${hasSeat('member_id IS NULL')})`;
  const conditions: Record<Purpose, string> = {
    tally,
    points: `${unaided} AND ${usualStart}`,
    rating: `${unaided} AND ${usualStart} AND ${ratedTable}`,
    challenge: `${unaided} AND verified = 1`,
    awards: `${unaided} AND ${usualStart} AND verified = 1`,
  };
  return `(${conditions[purpose]})`;
}
