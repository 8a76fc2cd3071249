// A fallen flag now draws wherever no mate is possible. Those that fell before keep their results.
export const statements = ['matches', 'record_replays'].map(
  (table) => `UPDATE ${table} SET ending = json_set(ending, '$.formerRule', json('true'))
    WHERE CASE WHEN json_valid(ending) THEN ending ->> 'reason' = 'timeout' END`,
);
