import { at } from '../../../engine/core/lists.js';
import { pick, roll, shuffled, type Random } from '../../../engine/core/random.js';
import { requireGame, gamesForTwo } from '../../../engine/turns/registry.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import type { CallerKind, Family, Mode } from '../../../host/testing/family.js';
import { anyKey } from '../../../host/testing/payloads.js';
import { largerTable } from '../../../host/testing/room-samples.js';
import type { Sample, Sampler } from '../../../host/testing/sampler.js';
import { backupOf, invitation, nameOf, routesOf, samplerFor } from '../../../host/testing/samples.js';
import type { MatchDetail } from '../../../host/wire/index.js';
import { garbled, type Target } from './garble.js';
import type { Mutator } from './mutate.js';
import { describeRequest, Subject } from './subject.js';
import { anyLargerInvitation, gamesForThree, largerInvitation, SITTERS } from './tables.js';
import type { Tally } from './tally.js';

interface Aim extends Target {
  sampler: Sampler;
  /** Its share of the cases. */
  weight: number;
}

/** The routes with the most to parse get the most cases, and those that copy the database the fewest. */
const WEIGHTS: readonly (readonly [RegExp, number])[] = [
  [/^POST \/(records|play|arcade|matches$|\w+\/:id\/result)/, 8],
  [/backup$|^POST .*restore/, 0.1],
  [/^GET/, 0.7],
];

/** A child and a visitor meet rules of their own, and an admin can try a push, so these are aimed at as theirs too. */
const ALSO_BY: readonly (readonly [CallerKind, RegExp])[] = [
  ['child', /^POST \/(playtime|play$|records|arcade|lessons|mistakes|chess-tactics)/],
  ['admin', /^POST \/push\/subscribe/],
  ['visitor', /^POST \/rooms\/:code\/(join|rounds|reactions|next|stop)/],
];

/** The next move of a match that goes on from case to case. */
function movesIn(game: string, players: number): Sampler {
  let id: string | undefined;
  const read = (family: Family) => family.clientOf('member').get<MatchDetail>(`/matches/${id}`);
  return async (family, random) => {
    let match = id === undefined ? undefined : (await read(family)).body;
    while (match?.status !== 'playing') {
      const rules = requireGame(game);
      const request =
        players > 2 ? largerInvitation(family, rules, players) : invitation(family, random, rules);
      // A flag that fell during a case would look like that case's doing.
      if ('clock' in request.options) continue;
      ({ id } = await family.ask<MatchDetail>('member', 'POST', '/matches', request));
      for (const by of SITTERS.slice(1, players)) await family.ask(by, 'POST', `/matches/${id}/accept`);
      match = (await read(family)).body;
    }
    const by = at(SITTERS, match.turn ?? 0);
    const { state, moveCount } =
      by === 'member' ? match : await family.ask<MatchDetail>(by, 'GET', `/matches/${id}`);
    const move = anyLegalMove(requireGame(game), state, random);
    return { by, params: { id: match.id }, body: { move, moveCount, moveId: anyKey(random), takebacks: 0 } };
  };
}

const page = (path: string, params: (family: Family, random: Random) => Sample['params']): Aim => ({
  ...{ name: `GET ${path}`, method: 'GET', path, weight: 1 },
  sampler: (family, random) => ({ params: params(family, random), by: 'nobody' }),
});

/** By a visitor with a seat at a room's table, beside a child and a computer. */
const VISITORS_AIMS = ['moves', 'messages'].map((step): Aim => ({
  ...{
    name: `POST /matches/:id/${step} (visitor)`,
    method: 'POST',
    path: `/games/api/matches/:id/${step}`,
    weight: 1,
  },
  async sampler(family, random) {
    const { id } = await largerTable(family);
    let match = await family.ask<MatchDetail>('member', 'GET', `/matches/${id}`);
    const anyMove = () => ({
      move: anyLegalMove(requireGame(match.game), match.state, random),
      moveCount: match.moveCount,
    });
    while (match.turn === 0)
      match = await family.ask<MatchDetail>('member', 'POST', `/matches/${id}/moves`, anyMove());
    return {
      by: 'visitor',
      params: { id },
      body: step === 'moves' ? anyMove() : { text: 'Nice one', phrase: 'niceOne' },
    };
  },
}));

export function aimsOf(mode: Mode): Aim[] {
  // A garbled mail server could be taken, and the host would then call whatever it names.
  const safe = routesOf(mode).filter((route) => nameOf(route) !== 'POST /admin/mail');
  const routes = safe.map((route): Aim => {
    const [name, sampler] = [nameOf(route), samplerFor(route)];
    return {
      ...{ name, method: route.method, path: route.path },
      weight: WEIGHTS.find(([names]) => names.test(name))?.[1] ?? 1,
      sampler: async (family, random) => ({
        by: route.access === 'admin' ? 'admin' : 'member',
        ...(await sampler(family, random)),
      }),
    };
  });
  const others = ALSO_BY.filter(([by]) => by !== 'visitor' || mode === 'household').flatMap(([by, names]) =>
    routes
      .filter(({ name }) => names.test(name))
      .map((aim): Aim => ({
        ...{ ...aim, name: `${aim.name} (${by})`, weight: 1 },
        async sampler(family, random) {
          const sample = await aim.sampler(family, random);
          if (by === 'visitor') await family.letVisitorIn(sample.params?.code);
          return { ...sample, by };
        },
      })),
  );
  const moves = [gamesForTwo, gamesForThree].flatMap((games, extra) =>
    games.map(({ id }): Aim => ({
      ...{
        name: `POST /matches/:id/moves (${id} for ${2 + extra})`,
        method: 'POST',
        path: '/games/api/matches/:id/moves',
      },
      ...{ weight: 3, sampler: movesIn(id, 2 + extra) },
    })),
  );
  const larger: Aim = {
    ...{ name: 'POST /matches (larger tables)', method: 'POST', path: '/games/api/matches', weight: 8 },
    sampler: (family, random) => ({ body: anyLargerInvitation(family, random) }),
  };
  const pages = [
    page('/games/:file', (_, random) => ({
      file: pick(random, ['index.html', 'static/a.js', 'seabattle/m/1']),
    })),
    page('/games/guest/:token', ({ guestLink }) => ({ token: guestLink.path.split('/').at(-1) ?? '' })),
  ];
  return [...routes, ...others, ...moves, larger, ...pages, ...(mode === 'household' ? VISITORS_AIMS : [])];
}

/** Earlier cases may have used up someone's allowance, or changed their rights. Then the parts are given anew. */
async function prepare(subject: Subject, aim: Aim, random: Random): Promise<Sample> {
  const { family } = subject;
  const attempt = async () => aim.sampler(family, random);
  const sample = await attempt().catch(async () => {
    for (const kind of ['admin', 'onlooker', 'member'] as const) await family.readmit(kind);
    return attempt();
  });
  // The seats of a member who was replaced have gone to computers.
  await subject.awaitComputers();
  return sample;
}

async function fire(
  subject: Subject,
  aim: Aim,
  cases: number,
  mutator: Mutator,
  tally: Tally,
): Promise<void> {
  const { family } = subject;
  let sample: Sample | undefined;
  for (let left = cases; left > 0; left--) {
    sample ??= await prepare(subject, aim, mutator.random);
    const request = await garbled(mutator, family, aim, sample);
    request.headers['X-Forwarded-For'] ??= `2001:db8::1:${roll(mutator.random, 1, 9999)}`;
    const { status, problem } = await subject.send(request);
    const taken = status > 0 && status < 400;
    tally.count(aim.name, taken ? 'taken' : 'refused');
    if (problem) tally.fault(aim.name, problem, describeRequest(request));
    if (!taken || ['GET', 'HEAD'].includes(request.method)) continue;
    if (aim.name.startsWith('POST /push/subscribe')) await subject.tryPushes();
    if (sample.signsOut) await family.readmit(request.by);
    if (request.method === 'DELETE' && aim.method === 'PATCH') await family.readmit('member');
    await subject.awaitComputers();
    // Preparing costs several requests, but after a sample is spent its near misses all fail the same way.
    if (sample.signsOut ?? (aim.weight > 1 || mutator.random() < 0.2)) sample = undefined;
  }
}

/** Shares `cases` requests out among all the routes of a new host, at least one each. */
export function fuzzRequests(mode: Mode, cases: number, mutator: Mutator, tally: Tally): Promise<void> {
  return Subject.with(mode, async (subject) => {
    const aims = shuffled(mutator.random, aimsOf(mode));
    let weightLeft = aims.reduce((total, { weight }) => total + weight, 0);
    let spare = Math.max(0, cases - aims.length);
    for (const aim of aims) {
      const share = Math.round((spare * aim.weight) / weightLeft);
      [spare, weightLeft] = [spare - share, weightLeft - aim.weight];
      await fire(subject, aim, 1 + share, mutator, tally);
    }
    await checkAftermath(subject, 'the requests of a round', tally);
  });
}

/** Whatever the host has taken, its boards must still be read, and its own backup restored. */
export async function checkAftermath(subject: Subject, input: string, tally: Tally): Promise<void> {
  const admin = subject.family.clientOf('admin');
  const answers = [await admin.get('/stats'), await admin.get('/awards')];
  answers.push(await admin.post('/admin/restore', await backupOf(subject.family)));
  const problem = answers.find(({ status }) => status !== 200)?.body.error ?? subject.newErrors();
  if (problem) tally.fault('afterwards', problem, input);
  await subject.settle();
}
