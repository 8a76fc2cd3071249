import { nextOpening } from '../../engine/playtime/allowance.js';
import { deadlineOf } from '../../engine/turns/clock.js';
import { turnOf } from '../../engine/turns/contract.js';
import { childIsResting } from '../child-store/store.js';
import type { LiveMatch } from '../match-store/live.js';
import { seatOf } from '../match-store/rows.js';
import type { Edit } from '../match-store/store.js';
import { isOnMinutes, isPressing } from '../matches/bedtime.js';
import type { Services } from '../services/services.js';
import { DAY, HOUR, SECOND } from '../support/time.js';
import type { User } from '../wire/index.js';

// No limit costs a child a match: one that cannot wait is played to its end, and in any other the clock waits.

const CHECK_EVERY = 10 * SECOND;
/** How long a clock that was held still runs once the child may play again. */
const TIME_TO_MOVE = 2 * HOUR;

/** Nobody starts a clock of minutes against a child who cannot come to the board. */
export async function requireChildrenAwake({ children, matches }: Services, id: string, user: User) {
  if ([...children.all.keys()].every((childId) => children.mayPlay(childId))) return;
  const { row, match } = await matches.read(id);
  if (row.status !== 'invited' || seatOf(row, user) === undefined || !isOnMinutes(match)) return;
  const resting = (await matches.playersOf(row)).find(
    (each) => each.id !== user.id && !children.mayPlay(each.id),
  );
  if (resting) throw childIsResting(resting);
}

function heldClock(services: Services, live: LiveMatch, now: number): Edit | undefined {
  const { children, clock } = services;
  const { row, match } = live;
  const id = row.seats[turnOf(match.state) ?? -1]?.member_id ?? '';
  const [child, deadline] = [children.all.get(id), deadlineOf(match)];
  if (!child || deadline === null || row.status !== 'playing') return undefined;
  if (children.mayPlay(id) || isPressing(services, live, id)) return undefined;
  const date = clock.now();
  const opening = nextOpening(child, date);
  const wait = opening === null ? 0 : opening - date;
  const left = deadline - now;
  if (left > wait + TIME_TO_MOVE - CHECK_EVERY) return undefined;
  const added = (opening === null ? DAY : wait + TIME_TO_MOVE) - left;
  return { match: { ...match, turnStartedAt: match.turnStartedAt + added } };
}

/** Puts off each clock of days that would run out before its child may play again. */
export async function holdClocks(services: Services): Promise<void> {
  const { children, clock, matches } = services;
  if ([...children.all.keys()].every((id) => children.mayPlay(id))) return;
  for (const [id, falls] of [...matches.runningClocks]) {
    if (falls - clock.running() < DAY)
      await matches.amend(id, {}, (live, now) => heldClock(services, live, now));
  }
}

export const keepChildrensClocks = (services: Services): Promise<void> =>
  services.chores.every(CHECK_EVERY, 'hold children’s clocks', () => holdClocks(services));
