export const statements = [
  // Behind the gateway there is no roster to refer to. A row stays when its mark goes, so that no restore brings that back.
  `CREATE TABLE children (member_id TEXT PRIMARY KEY, is_child INTEGER NOT NULL, playtime TEXT NOT NULL DEFAULT '{}')`,
];
