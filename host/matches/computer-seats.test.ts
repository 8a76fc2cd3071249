// Where several seats are active, when a computer moves must not depend on what it holds.
import { afterEach, expect, jest, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { durak } from '../../engine/turns/durak/index.js';
import { readMove, tableOf } from '../../engine/turns/durak/testing/tables.js';
import { until } from '../testing/patience.js';
import { startTestHost } from '../testing/test-host.js';

const OTHER_HANDS = ['9C 10C', 'JC QC', 'KC AC', '9H 10H'];
const HANDS = [
  ['could throw in', '6S 6H AS'],
  ['could not', '6S 7H AS'],
];

let host;
afterEach(async () => {
  jest.restoreAllMocks();
  await host.stop();
});

/** The computer in seat 0 is to lead against Vera. Each of its thoughts is held until it is let go. */
async function sitDown(players, hand) {
  jest
    .spyOn(durak, 'createGame')
    .mockReturnValue(tableOf([hand, '8S 8H 8C', ...OTHER_HANDS].slice(0, players)));
  host = await startTestHost();
  const { workers } = host.services;
  const [run, thoughts] = [workers.run.bind(workers), []];
  workers.run = async (name, input) => {
    if (thoughts.length < 3) await new Promise((letGo) => thoughts.push({ ...input, letGo }));
    return run(name, input);
  };
  const seats = range(players).map((seat) =>
    seat === 1 ? { id: 'vera', name: 'Vera' } : { computer: 'normal' },
  );
  const { body } = await host.as('vera').post('/matches', { game: 'durak', options: { players }, seats });
  const thought = async (index) => (await until(() => thoughts.length > index), thoughts[index]);
  return { path: `/matches/${body.id}`, thought };
}

test.each([2, 3, 4, 5, 6].flatMap((players) => HANDS.map((held) => [players, ...held])))(
  'among %i, a computer that %s is asked like any other, and again after a move by another seat',
  async (players, _, hand) => {
    const { path, thought } = await sitDown(players, hand);
    const lead = await thought(0);
    lead.letGo();
    const interrupted = await thought(1);
    await host.as('vera').post(`${path}/moves`, { move: readMove('1 take').move, moveCount: 1 });
    interrupted.letGo();
    const again = await thought(2);
    again.letGo();
    expect([interrupted, again].map(({ turn, withinMs }) => [turn.view.viewer, turn.ply, withinMs])).toEqual([
      [0, 1, lead.withinMs],
      [0, 2, lead.withinMs],
    ]);
  },
);
