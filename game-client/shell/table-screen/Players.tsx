import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { activeSeats, type Seat } from '../../../engine/turns/contract.js';
import { groupByTeam, teamsOf } from '../../../engine/turns/seats.js';
import type { BoardFrame } from '../../../scenes/turns/board-scene.js';
import type { SideDetail } from '../../../scenes/turns/look.js';
import { Icon } from '../../platform/ui/Icon.js';
import { formatSeconds } from '../../platform/words/format.js';
import { ownSeat, type TableClock, type TableState } from '../table/table.js';
import type { Kit } from './kit.js';
import type { PadSides } from './pad-sides.js';
import { PadMark } from './PadMark.js';

const LOW_TIME_MS = 10_000;

function ClockFace({ clock, seat }: { clock: TableClock; seat: Seat }) {
  const [, setTicks] = useState(0);
  const isRunning = clock.running === seat;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 200);
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = Math.max(0, at(clock.left, seat) - (isRunning ? clock.sinceRead() : 0));
  return (
    <span class="clock" role="timer" data-running={isRunning} data-low={left < LOW_TIME_MS}>
      {formatSeconds(Math.ceil(left / 1000))}
    </span>
  );
}

function Detail({ detail: { text, pictures, note, meter } }: { detail: SideDetail }) {
  if (pictures) {
    return (
      <span class="side-detail" role="img" aria-label={text}>
        <span class="side-pictures">
          {pictures.map((picture, index) => (
            <img key={index} src={picture} alt="" />
          ))}
        </span>
        {note && <b>{note}</b>}
      </span>
    );
  }
  return (
    <span class="side-detail">
      {meter && <span class="side-meter" style={{ '--filled': Math.min(1, meter.value / meter.max) }} />}
      <span>{text}</span>
    </span>
  );
}

/** A seat that its person has left is marked as the computer's, or as empty. */
export function SeatName({
  kit: { game, t },
  state,
  seat,
  due,
}: {
  kit: Kit;
  state: TableState;
  seat: Seat;
  due?: boolean;
}) {
  const hasLeft = state.left.includes(seat);
  return (
    <bdi data-due={due}>
      {hasLeft && (
        <span role="img" aria-label={t('leave.mark')} title={t('leave.mark')}>
          <Icon name={game.withoutSeat ? 'exit' : 'robot'} />
        </span>
      )}
      {state.names[seat]}
    </bdi>
  );
}

/** A card for each team, this screen's own first. */
export function Players({
  kit,
  state,
  frame,
  pads,
}: {
  kit: Kit;
  state: TableState;
  frame: BoardFrame;
  pads?: PadSides;
}) {
  const { game, look, t } = kit;
  const teams = groupByTeam(teamsOf(game, state.options), ownSeat(state) ?? 0);
  const score = game.scoreOf(state.view);
  const active = ['playing', 'replay'].includes(state.phase) ? activeSeats(state.view) : [];
  return (
    <ul
      class="players"
      data-many={teams.length > 2}
      data-crowd={teams.length > 4}
      style={{ '--teams': teams.length, '--across': Math.ceil(teams.length / 2) }}
    >
      {teams.map((team) => {
        const seat = Math.min(...team);
        const isDue = team.some((member) => active.includes(member));
        const detail = team.length === 1 && look.sideDetail?.(frame, seat, t);
        return (
          <li key={seat} class="player" data-seat={seat} data-partners={team.length > 1} aria-current={isDue}>
            <img class="side-mark" src={look.sideMarks[seat]} alt={t(`sides.${seat}`)} />
            <span class="player-words">
              {team.map((member) => (
                <SeatName key={member} kit={kit} state={state} seat={member} due={active.includes(member)} />
              ))}
              {detail && <Detail detail={detail} />}
            </span>
            {pads && <PadMark pad={pads[seat] ?? null} due={isDue} t={t} />}
            {state.clock && <ClockFace clock={state.clock} seat={seat} />}
            {score && (
              <b class="score" key={score[seat]}>
                {score[seat]}
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}
