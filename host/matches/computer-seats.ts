import { setTimeout as sleep } from 'node:timers/promises';
import { affordableMs } from '../../engine/turns/clock.js';
import { seedAt } from '../../engine/turns/computer.js';
import { viewOf, type Seat } from '../../engine/turns/contract.js';
import { act, computersDue } from '../../engine/turns/referee.js';
import { Refusal } from '../http/refusal.js';
import { isUnreadable, type LiveMatch } from '../match-store/live.js';
import { waitingForComputers } from '../match-store/queries.js';
import { levelAt } from '../match-store/rows.js';
import type { Services } from '../services/services.js';
import { SECOND } from '../support/time.js';

/** How long a computer's move takes, whatever it had to choose from, so that the wait tells nothing of its hand. */
export const COMPUTER_PACE = SECOND;
const THINKING_SHARE = 0.7;
/** In paces: time to read the score. */
const AFTER_A_ROUND = 4;
const BEFORE_TRYING_AGAIN = 10 * SECOND;

/** One at a time, which leaves the other workers to requests. */
function think(
  { workers, locks }: Services,
  { row, match }: LiveMatch,
  seat: Seat,
  withinMs: number,
  stopped: AbortSignal,
) {
  const { game, state, seed, plies } = match;
  const turn = {
    view: viewOf(game, state, seat),
    level: levelAt(row, seat) ?? 'normal',
    seed: seedAt(seed, plies.length),
    ply: plies.length,
  };
  return locks.hold('computer seats', () => {
    stopped.throwIfAborted();
    return workers.run('think', { game: game.id, turn, withinMs });
  });
}

/**
 * Thinks outside the match's lock, so a move counts only if the match still stands where it was chosen for. Even one
 * that another seat's move has left good is chosen again, or the wait would tell what kind of move it had been.
 */
async function playOne(services: Services, live: LiveMatch, seat: Seat, pace: number, stopped: AbortSignal) {
  const { matches, clock } = services;
  const { game, plies, takebacks } = live.match;
  const { epoch } = matches;
  const last = plies.at(-1)?.event;
  const allowed = Math.min(pace, affordableMs(live.match, clock.running()));
  const [move] = await Promise.all([
    think(services, live, seat, allowed * THINKING_SHARE, stopped),
    sleep(last && game.endsRound?.(last) ? allowed * AFTER_A_ROUND : allowed, undefined, { signal: stopped }),
  ]);
  await matches.change(live.row.id, {}, ({ match }, time) => {
    const isSameGame = matches.epoch === epoch && match.takebacks === takebacks;
    const stands = isSameGame && match.plies.length === plies.length && computersDue(match).includes(seat);
    return stands ? { match: act(match, seat, { kind: 'move', move }, time) } : undefined;
  });
}

async function playWhileDue(
  services: Services,
  id: string,
  pace: number,
  stopped: AbortSignal,
): Promise<void> {
  try {
    for (;;) {
      const live = await services.matches.read(id);
      const [seat] = live.row.computer_due ? computersDue(live.match) : [];
      if (seat === undefined) return;
      await playOne(services, live, seat, pace, stopped);
    }
  } catch (error) {
    // A restore may take the match away, and the workers may be busy for a moment.
    if (error instanceof Refusal && [404, 429].includes(error.status)) return;
    await sleep(BEFORE_TRYING_AGAIN, undefined, { signal: stopped });
    if (!isUnreadable(error)) throw error;
  }
}

/** Starts playing the computers' seats. The sweep takes up what a restart, a restore or a failure left waiting. */
export async function keepComputerSeats(services: Services, pace: number): Promise<void> {
  const { matches, chores, db } = services;
  const play = (id: string) =>
    chores.start(`play for the computer in ${id}`, (stopped) => playWhileDue(services, id, pace, stopped));
  matches.watch(({ after: { row } }) => row.computer_due && play(row.id));
  await chores.every(SECOND, 'wake the computers', async () =>
    (await waitingForComputers(db.read)).forEach(play),
  );
}
