import type { Pool } from '../../../engine/puzzles/sets.js';
import type { Person } from '../../../host/wire/index.js';
import { findGame, games } from '../../../scenes/registry.js';
import { challengePath, gamePath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { gameName, t } from '../../platform/words/words.js';
import { dailyOf, toldOfToday } from './daily.js';
import { isDoneHere } from './done-here.js';
import { isTactics, latestTactics } from './tactics-entries.js';

/** One of the things that are new every day: a puzzle, or a challenge if it has no pool. */
export interface DailyItem {
  readonly game: string;
  readonly pool?: Pool | undefined;
  readonly name: string;
  readonly path: string;
  readonly isDone: boolean;
  /** The rest of the family who have done it. Missing until the host has said. */
  readonly others: readonly Person[] | undefined;
  readonly streak: number;
}

export const dailyTitle = (game: string, pool?: Pool): string =>
  pool === 'gentle' ? t(`catalog:${game}.gentle`) : gameName(game);

export function dailyItem(game: string, pool?: Pool): DailyItem {
  const told = pool ? dailyOf(game, pool) : toldOfToday()?.challenges[game];
  const people: Person[] | undefined = told && ('solvers' in told ? told.solvers : told.winners);
  const others = people?.filter(({ id }) => id !== currentUser().id);
  const isCounted = others?.length !== people?.length;
  const isDone = isCounted || isDoneHere(game, told !== undefined, pool);
  return {
    game,
    pool,
    name: dailyTitle(game, pool),
    path: pool ? `${gamePath(game)}?puzzle=${pool}` : challengePath(game),
    isDone,
    others,
    streak: told ? told.streak + Number(isDone && !isCounted) : 0,
  };
}

/** A child meets the gentle ones first, and anyone else last. */
export function allDailies(): DailyItem[] {
  const puzzles = games.filter((entry) => entry.kind === 'puzzle');
  const gentle = puzzles.flatMap((entry) => ('gentle' in entry ? dailyItem(entry.id, 'gentle') : []));
  const rest = [
    ...puzzles.map(({ id }) => dailyItem(id, 'daily')),
    ...games.flatMap((entry) => (entry.kind === 'turns' && entry.daily ? dailyItem(entry.id) : [])),
  ];
  return currentUser().child ? [...gentle, ...rest] : [...rest, ...gentle];
}

/** There are too many daily tactics for one screen: those that the member keeps up stand for all, or else one. */
export function dailies(): DailyItem[] {
  const all = allDailies();
  const tactics = all.filter(({ game }) => isTactics(findGame(game)));
  const keptUp = tactics.filter(({ streak, isDone }) => streak > 0 || isDone);
  const offered = keptUp.length > 0 ? keptUp : tactics.filter(({ game }) => game === latestTactics());
  return all.filter((item) => offered.includes(item) || !tactics.includes(item));
}
