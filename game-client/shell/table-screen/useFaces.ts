import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../engine/turns/contract.js';
import { teamsOf } from '../../../engine/turns/seats.js';
import { usePresence } from '../../platform/sync/presence.js';
import { isPerson } from '../table/names.js';
import type { TableState } from '../table/table.js';
import { commsLines } from './comms-lines.js';
import type { Kit } from './kit.js';
import { gentleMoodOf, moodOf } from './moods.js';
import type { Seating } from './Players.js';
import './faces.css';

/** Longer than a computer's reply, so that its face can be seen to fall. */
const REACTION_MS = 2000;

/** The seat that a move has just favoured. What had been played before the page opened is no news. */
function useFavoured(kit: Kit, state: TableState, players: Seating): Seat | undefined {
  const [news, setNews] = useState<{ seat: Seat }>();
  const seen = useRef(state.feed.length);
  useEffect(() => {
    const from = seen.current;
    seen.current = state.feed.length;
    // Only a computer's face shows it, and showing it renders the table again.
    const hasComputer = players.some((player) => player && !isPerson(player));
    if (state.feed.length <= from || !hasComputer) return setNews(undefined);
    const seat = commsLines(kit, state, from)
      .flatMap(({ favours }) => favours ?? [])
      .at(-1);
    if (seat !== undefined) setNews({ seat });
  }, [state.feed.length]);
  useEffect(() => {
    const timer = news && setTimeout(() => setNews(undefined), REACTION_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news?.seat;
}

/** The players as they look now: each computer in its mood and, online, each of the others marked while they are here. */
export function useFaces(kit: Kit, state: TableState, players: Seating, isOnline: boolean): Seating {
  const favoured = useFavoured(kit, state, players);
  const here = usePresence(isOnline);
  const teams = teamsOf(kit.game, state.options);
  return players.map((player, seat) => {
    if (!player) return null;
    if (!isPerson(player))
      return { ...player, mood: (kit.isGentle ? gentleMoodOf : moodOf)(state, teams, seat, favoured) };
    return { ...player, here: here.includes(player.id) && !state.seats.includes(seat) && !player.left };
  });
}
