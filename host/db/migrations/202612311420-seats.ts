// Plain ALTER TABLE: knex's way of dropping a column would rebuild the table, and lose the rows that refer to it.

const OF_BOTH_SEATS = `(SELECT 0 AS seat UNION ALL SELECT 1)`;
const MEMBER = `IIF(seat, seat1_id, seat0_id)`;
const RANK = `IIF(COALESCE(winner, seat) = seat, 1, 2)`;
const drop = (table: string, ...columns: string[]) =>
  columns.map((column) => `ALTER TABLE ${table} DROP COLUMN ${column}`);
const votes = (kind: string) =>
  `IIF(offers ->> '${kind}' IS NULL, json_array(), json_array(offers ->> '${kind}'))`;
const FIGURES = 'SUM(played), SUM(won), SUM(drawn), SUM(won_unaided)';

export const statements = [
  // A seat has a member or a computer's level. `listing` orders a member's matches: "open", or the time of the end.
  `CREATE TABLE match_seats (
    match_id TEXT NOT NULL REFERENCES matches (id),
    seat INTEGER NOT NULL,
    member_id TEXT REFERENCES members (id),
    computer TEXT,
    accepted INTEGER NOT NULL,
    rank INTEGER,
    listing TEXT,
    PRIMARY KEY (match_id, seat)
  ) WITHOUT ROWID`,
  `INSERT INTO match_seats
    SELECT id, seat, ${MEMBER}, NULL, ${MEMBER} = created_by OR status IN ('playing', 'finished'),
      IIF(status = 'finished', ${RANK}, NULL),
      CASE WHEN status = 'finished' THEN updated_at WHEN status IN ('invited', 'playing') THEN 'open' END
    FROM matches CROSS JOIN ${OF_BOTH_SEATS}`,
  `CREATE INDEX match_seats_listed ON match_seats (member_id, listing) WHERE listing IS NOT NULL`,

  `ALTER TABLE matches ADD COLUMN active TEXT NOT NULL DEFAULT '[]'`,
  `ALTER TABLE matches ADD COLUMN departures TEXT NOT NULL DEFAULT '[]'`,
  `ALTER TABLE matches ADD COLUMN computer_due INTEGER NOT NULL DEFAULT 0`,
  `ALTER TABLE matches ADD COLUMN key TEXT`,
  `UPDATE matches SET active = json_array(turn) WHERE turn IS NOT NULL`,
  // An offer becomes the list of those who are for it.
  `UPDATE matches SET offers = json_set(offers, '$.draw', json(${votes('draw')}), '$.takeback', json(${votes('takeback')}))
    WHERE json_valid(offers)`,
  ...['listed_0', 'listed_1', 'open_0', 'open_1'].map((name) => `DROP INDEX matches_${name}`),
  ...drop('matches', 'seat0_id', 'seat1_id', 'turn', 'winner'),
  `CREATE INDEX matches_computer_due ON matches (id) WHERE computer_due`,
  `CREATE UNIQUE INDEX matches_by_key ON matches (created_by, key) WHERE key IS NOT NULL`,

  // The game and the time are the record's own, repeated so that a page of someone's history is one index scan.
  `CREATE TABLE record_seats (
    record_id INTEGER NOT NULL REFERENCES records (id),
    seat INTEGER NOT NULL,
    member_id TEXT REFERENCES members (id),
    team INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    game TEXT NOT NULL,
    finished_at TEXT NOT NULL,
    PRIMARY KEY (record_id, seat)
  ) WITHOUT ROWID`,
  `INSERT INTO record_seats
    SELECT id, seat, ${MEMBER}, seat, ${RANK}, game, finished_at FROM records CROSS JOIN ${OF_BOTH_SEATS}`,
  `CREATE INDEX record_seats_by_member ON record_seats (member_id, finished_at, record_id)`,
  `CREATE INDEX record_seats_by_game ON record_seats (member_id, game, finished_at, record_id)`,
  ...['by_seat0', 'by_seat1', 'history_0', 'history_1'].map((name) => `DROP INDEX records_${name}`),
  ...drop('records', 'seat0_id', 'seat1_id', 'winner'),
  `ALTER TABLE record_replays ADD COLUMN movers TEXT NOT NULL DEFAULT '[]'`,

  // A game can now have several rivals, so a member's total is a row of its own, with no rival and no level.
  `INSERT INTO tallies SELECT game, member_id, '', '', ${FIGURES}
    FROM tallies WHERE rival_id <> '' GROUP BY game, member_id`,
  `INSERT INTO month_tallies SELECT month, game, member_id, '', '', ${FIGURES}
    FROM month_tallies WHERE rival_id <> '' GROUP BY month, game, member_id`,

  // Star Battle's rules read only "vessels".
  `UPDATE match_moves SET move = replace(move, '"ships":', '"vessels":') WHERE move LIKE '%"ships":%'`,
  `UPDATE record_replays SET moves = replace(moves, '"ships":', '"vessels":') WHERE moves LIKE '%"ships":%'`,
];
