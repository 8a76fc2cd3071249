import type { Random } from '../../../engine/core/random.js';
import { chessTactics } from '../../../engine/puzzles/tactics/chess.js';
import { FOOLS_MATE } from '../../../engine/puzzles/testing/mistakes.js';
import { LIMITS } from '../../../host/testing/child-samples.js';
import type { Who } from '../../../host/testing/client.js';
import { anyKey, anySolved } from '../../../host/testing/payloads.js';
import { DOTS } from '../../../host/testing/rooms.js';
import { saveAfter } from '../../../host/testing/shelf-samples.js';
import type { Room } from '../../../host/wire/index.js';
import type { Kind } from './facts.js';

export const ADMIN = { id: 'admin', role: 'admin' } as const;

export interface Sender {
  readonly random: Random;
  ask<Body>(who: Who, path: string, body?: object): Promise<Body | undefined>;
  note(kind: Kind, fact: string): void;
  repeatable<T>(sender: string, send: () => Promise<T>): Promise<T>;
}

/** A new member keeps one of each thing that is a member's own, so nothing replaces it and no limit is met. */
export async function keepOwnThings(load: Sender): Promise<void> {
  const id = anyKey(load.random);
  const keep = (kind: Kind, detail: string, path: string, body: object, who: Who = id) =>
    load.repeatable('newcomer', async () => {
      if (await load.ask(who, path, body)) load.note(kind, `${kind} ${id} ${detail}`);
    });
  const puzzle = anySolved(chessTactics, load.random);
  const solve = { play: puzzle.work, hints: 0, seconds: 9 };
  const night = { enabled: true, starts: '22:00', ends: '08:00', timeZone: 'UTC' };
  await keep('save', 'ab', `/saves/${id}`, saveAfter(id, 'ab'));
  await keep('lesson', 'rook 2', '/lessons/chess', { lesson: 'rook', stars: 2 });
  await keep('mistake', FOOLS_MATE.id, '/mistakes/chess', { found: [FOOLS_MATE] });
  await keep('solve', puzzle.id, `/${chessTactics.id}/${puzzle.id}/result`, solve);
  await keep('quiet night', night.starts, '/quiet-hours', night);
  // Last, since it may be past the child's bedtime.
  await load.ask(ADMIN, '/admin/children', { id, name: id });
  await keep('limit', LIMITS.timeZone, `/admin/children/${id}/limits`, { limits: LIMITS }, ADMIN);
}

/** Stops the game in a room, and starts the next. */
export async function startRound(load: Sender): Promise<void> {
  const people = ['room-0', 'room-1'];
  const opened = await load.ask<Room>('screen', '/rooms', {});
  if (!opened) return;
  const path = `/rooms/${opened.code}`;
  for (const person of people) if (!(await load.ask(person, `${path}/join`, {}))) return;
  await load.ask('screen', `${path}/stop`, {});
  const room = await load.ask<Room>('screen', `${path}/rounds`, { ...DOTS, people });
  if (room) load.note('round', `round ${room.code} ${room.round?.matchId}`);
}
