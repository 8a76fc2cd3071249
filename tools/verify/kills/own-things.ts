import { shuffled } from '../../../engine/core/random.js';
import { chessTactics } from '../../../engine/puzzles/tactics/chess.js';
import { FOOLS_MATE } from '../../../engine/puzzles/testing/mistakes.js';
import { LIMITS } from '../../../host/testing/child-samples.js';
import { anyKey, anySolved } from '../../../host/testing/payloads.js';
import { saveAfter } from '../../../host/testing/shelf-samples.js';
import type { Kind } from './facts.js';
import { ADMIN, type Crowd } from './people.js';

const CHILDREN = 0.3;
const NIGHT = { enabled: true, starts: '22:00', ends: '08:00', timeZone: 'UTC' };

/** Has a member's notices pushed to the trial's own service. A second device would take the first one's place. */
export async function subscribe(load: Crowd, name: string): Promise<void> {
  if (load.people.subscribed.has(name)) return;
  const [member, answer] = [
    await load.people.named(name),
    await load.ask<{ key: string }>(name, '/push/key'),
  ];
  // Otherwise a run at night would push nothing.
  if (!member || !answer || !(await load.ask(name, '/quiet-hours', { ...NIGHT, enabled: false }))) return;
  load.people.subscribed.add(name);
  const device = load.push.subscribe(name, answer.key);
  await load.repeatable(`push ${name}`, async () => {
    if (await load.ask(name, '/push/subscribe', { ...device, lang: 'en', timeZone: 'UTC' }))
      load.note('subscription', `subscription ${member.id} ${device.endpoint}`);
  });
}

/** A new member keeps one of each thing that is a member's own, so nothing replaces it and no limit is met. */
export async function keepOwnThings(load: Crowd): Promise<void> {
  const name = anyKey(load.random);
  const { id } = (await load.people.named(name)) ?? {};
  if (!id) return;
  const keep = (kind: Kind, detail: string, path: string, body: object, who = name) =>
    load.repeatable(`newcomer's ${kind}`, async () => {
      if (await load.ask(who, path, body)) load.note(kind, `${kind} ${id} ${detail}`);
    });
  const puzzle = anySolved(chessTactics, load.random);
  const solve = { play: puzzle.work, hints: 0, seconds: 9 };
  const span = { game: 'dots', from: Date.now() - 1000, to: Date.now() };
  const beAChild = async () => {
    if (!(await load.ask(ADMIN, '/admin/children', { id, name }))) return;
    await keep('span of play', span.game, '/playtime', { spans: [span] });
    await keep('limit', LIMITS.timeZone, `/admin/children/${id}/limits`, { limits: LIMITS }, ADMIN);
  };
  // It may be past the child's bedtime, so a child keeps nothing else.
  if (load.random() < CHILDREN) return beAChild();
  const things = [
    () => keep('save', 'ab', `/saves/${name}`, saveAfter(id, 'ab')),
    () => keep('lesson', 'rook 2', '/lessons/chess', { lesson: 'rook', stars: 2 }),
    () => keep('mistake', FOOLS_MATE.id, '/mistakes/chess', { found: [FOOLS_MATE] }),
    () => keep('solve', puzzle.id, `/${chessTactics.id}/${puzzle.id}/result`, solve),
    () => keep('quiet night', NIGHT.starts, '/quiet-hours', NIGHT),
  ];
  // A kill comes soon, and must not always cut off the same ones.
  for (const thing of shuffled(load.random, things)) await thing();
}
