import { useEffect, useState } from 'preact/hooks';
import { otherSeat, turnOf, type Seat } from '../../engine/turns/contract.js';
import type { BoardFrame } from '../../scenes/turns/board-scene.js';
import type { SideDetail } from '../../scenes/turns/look.js';
import { PadMark } from '../sofa/PadMark.js';
import type { PadSides } from '../sofa/pad-sides.js';
import { ownSeat, type TableClock, type TableState } from '../table/table.js';
import { formatSeconds } from '../words/format.js';
import type { Kit } from './kit.js';

const LOW_TIME_MS = 10_000;

function ClockFace({ clock, seat }: { clock: TableClock; seat: Seat }) {
  const [, setTicks] = useState(0);
  const isRunning = clock.running === seat;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 200);
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = Math.max(0, clock.left[seat] - (isRunning ? clock.sinceRead() : 0));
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

/** The two players' cards: this screen's own side first. */
export function Players({
  kit: { game, look, t },
  state,
  frame,
  pads,
}: {
  kit: Kit;
  state: TableState;
  frame: BoardFrame;
  pads?: PadSides;
}) {
  const near = ownSeat(state) ?? 0;
  const score = game.scoreOf(state.view);
  const turn = ['playing', 'replay'].includes(state.phase) ? turnOf(state.view) : null;
  return (
    <ul class="players">
      {[near, otherSeat(near)].map((seat) => {
        const detail = look.sideDetail?.(frame, seat, t);
        return (
          <li key={seat} class="player" data-seat={seat} aria-current={seat === turn}>
            <img class="side-mark" src={look.sideMarks[seat]} alt={t(`sides.${seat}`)} />
            <span class="player-words">
              <bdi>{state.names[seat]}</bdi>
              {detail && <Detail detail={detail} />}
            </span>
            {pads && <PadMark pad={pads[seat]} due={seat === turn} t={t} />}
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
