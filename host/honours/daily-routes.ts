import { puzzleGames } from '../../engine/puzzles/registry.js';
import { DAILY, GENTLE } from '../../engine/puzzles/sets.js';
import { challenges } from '../../engine/turns/registry.js';
import { dailyOf, today } from '../puzzles/boards.js';
import { dayStreak } from '../puzzles/streaks.js';
import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import type { ChallengeDay, Challenges, Daily } from '../wire/index.js';
import { catchUp } from './catch-up.js';

async function challengesOn(services: Services, date: string, askerId: string) {
  await catchUp(services, 'victories');
  const games: Challenges['games'] = {};
  for (const { game } of challenges) {
    const winners = await services.db
      .read('challenge_wins')
      .where({ game, date })
      .join('members', 'members.id', 'member_id')
      .orderBy(['moves', 'challenge_wins.rowid'])
      .select<ChallengeDay['winners']>('members.id', 'name', 'moves');
    games[game] = {
      winners,
      streak: await dayStreak(services.db.read, 'challenge_wins', { game, member_id: askerId }, date),
    };
  }
  return games;
}

export const dailyRoutes: Route[] = [
  route('GET /challenges', {
    access: 'member',
    summary: "Today's date, and who has won each game's daily challenge",
    async handle({ services, caller }) {
      const date = today(services);
      return { date, games: await challengesOn(services, date, caller.user.id) };
    },
  }),
  route('GET /puzzles/daily', {
    access: 'member',
    summary: "Today's date, and each daily puzzle and challenge with its solvers",
    async handle({ services, caller: { user } }) {
      const date = today(services);
      const games: Daily['games'] = {};
      const gentle: Daily['gentle'] = {};
      for (const game of puzzleGames) {
        games[game.id] = await dailyOf(services, game, DAILY, date, user.id);
        if (game.gentleLevel) gentle[game.id] = await dailyOf(services, game, GENTLE, date, user.id);
      }
      const zone = services.config.timeZone;
      return { date, zone, games, gentle, challenges: await challengesOn(services, date, user.id) };
    },
  }),
];
