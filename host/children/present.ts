import type { Knex } from 'knex';
import { range } from '../../engine/core/lists.js';
import { timeLeft } from '../../engine/playtime/allowance.js';
import { dayAt, timeOn } from '../../engine/playtime/days.js';
import { playedByGame, type PlaySpan } from '../../engine/playtime/spans.js';
import { requestOf } from '../child-store/store.js';
import { endingBetween } from '../child-store/week.js';
import { openMatches } from '../match-store/queries.js';
import { isPressing } from '../matches/bedtime.js';
import type { Services } from '../services/services.js';
import { DAY, HOUR, iso } from '../support/time.js';
import type { Child, ChildList, Person, Playtime, User } from '../wire/index.js';

const WEEK_DAYS = 7;
/** Only today's play counts, and a day has an hour more when the clocks go back. */
const LONGEST_DAY = DAY + HOUR;

export async function pressingMatches(services: Services, user: User): Promise<Playtime['pressing']> {
  const { db, clock, matches, rooms } = services;
  const pressing = [];
  for (const { id, game, clock_seen_at } of await openMatches(db.read, user, clock)) {
    if (clock_seen_at === null && !rooms.showing(id)) continue;
    const live = await matches.readIfSound(id);
    if (live && isPressing(services, live, user.id)) pressing.push({ id, game });
  }
  return pressing;
}

/** All that a page needs to keep the limits by itself. Anyone but a child has none. */
export async function playtimeOf(services: Services, user: User): Promise<Playtime> {
  const pressing = user.child ? await pressingMatches(services, user) : [];
  const [child, now] = [services.children.all.get(user.id), services.now()];
  if (!child) return { now, limits: null, setAt: 0, grant: null, spans: [], request: null, pressing };
  const spans = endingBetween(child.spans, now - LONGEST_DAY, now + LONGEST_DAY);
  const { limits, setAt, grant } = child;
  return { now, limits, setAt, grant, spans, request: requestOf(child, now), pressing };
}

function weekOf(spans: readonly PlaySpan[], timeZone: string, now: number): Child['week'] {
  const first = dayAt(timeZone, now) - WEEK_DAYS + 1;
  return range(WEEK_DAYS).map((index) => {
    const day = first + index;
    const games = playedByGame(spans, timeOn(timeZone, day), timeOn(timeZone, day + 1));
    return { date: iso(day * DAY).slice(0, 10), games: Object.fromEntries(games) };
  });
}

const sharersWithoutPin = (db: Knex, id: string): Promise<Person[]> =>
  db('household_enrolments as own')
    .join('household_enrolments as other', 'other.session_id', 'own.session_id')
    .join('household_members as member', 'member.id', 'other.member_id')
    .where('own.member_id', id)
    .whereNot('member.id', id)
    .whereNotIn('member.id', db('household_pins').select('member_id'))
    .distinct('member.id', 'member.name');

export async function listChildren(services: Services): Promise<ChildList> {
  const { config, db, door, members } = services;
  const now = services.now();
  const children: Child[] = [];
  for (const [id, child] of [...services.children.all]) {
    const left = timeLeft(child, now);
    children.push({
      ...((await door.findOpponent?.(id)) ?? (await members.player(id))),
      limits: child.limits,
      leftMs: left === Infinity ? null : Math.max(0, left),
      request: requestOf(child, now),
      week: weekOf(child.spans, child.limits?.timeZone ?? config.timeZone, now),
      sharesWith: await sharersWithoutPin(db.read, id),
    });
  }
  return { timeZone: config.timeZone, children };
}
