const field = (name: string) => `source_row ->> '${name}'`;

const isRating = (name: string) =>
  `typeof(${field(name)}) IN ('integer', 'real') AND ${field(name)} BETWEEN 0 AND 4000`;

// An import keeps the attempts at isputnik.games' chess puzzles among its leftovers. They now carry a rating.
export const statements = [
  `INSERT OR IGNORE INTO puzzle_carried
    (game, member_id, source_id, puzzle_id, level, hints, rating_before, rating_after, finished_at)
  SELECT 'chess-tactics', ${field('member_id')}, ${field('id')}, ${field('puzzle_id')}, 'imported',
    coalesce(${field('hints')}, 0), round(${field('rating_before')}), round(${field('rating_after')}),
    ${field('finished_at')}
  FROM import_leftovers
  WHERE CASE WHEN source_table = 'puzzle_attempts' AND json_valid(source_row) THEN
    ${field('member_id')} IN (SELECT id FROM members) AND ${isRating('rating_before')} AND ${isRating('rating_after')}
  END`,
];
