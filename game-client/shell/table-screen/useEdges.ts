import { useRef } from 'preact/hooks';
import type { Seat } from '../../../engine/turns/contract.js';
import { groupByTeam, teamsOf } from '../../../engine/turns/seats.js';
import type { BoardFrame } from '../../../scenes/turns/board-scene.js';
import { ownSeat } from '../table/table.js';
import type { Kit } from './kit.js';

export type Team = readonly Seat[];

/** The team that the board faces sits below it, and all the others above. */
export function useEdges({ game, look }: Kit, frame: BoardFrame): Record<'far' | 'near', readonly Team[]> {
  const facing = useRef<Seat>(0);
  facing.current = look.facing?.(frame, facing.current) ?? ownSeat(frame) ?? 0;
  const teams = groupByTeam(teamsOf(game, frame.options), facing.current);
  const isFlipped = frame.flipped && look.flips === true;
  const [first, rest] = [teams.slice(0, 1), teams.slice(1)];
  return isFlipped ? { near: rest, far: first } : { near: first, far: rest };
}
