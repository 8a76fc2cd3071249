import { at } from '../../../engine/core/lists.js';
import { activeSeats, type Seat } from '../../../engine/turns/contract.js';
import { teamsOf } from '../../../engine/turns/seats.js';
import type { ChatMessage } from '../../../host/wire/index.js';
import type { FaceSquare } from '../../../scenes/turns/faces.js';
import type { BoardFrame } from '../../../scenes/turns/board-scene.js';
import type { SideDetail } from '../../../scenes/turns/look.js';
import { Avatar, type Face } from '../../platform/ui/Avatar.js';
import { Icon } from '../../platform/ui/Icon.js';
import type { TableState } from '../table/table.js';
import { Bubble } from './Bubble.js';
import { ClockFace } from './ClockFace.js';
import type { Kit } from './kit.js';
import type { PadSides } from './pad-sides.js';
import { PadMark } from './PadMark.js';
import type { Team } from './useEdges.js';

/** Who has each seat. One that is nobody's in particular, as at a shared screen, is `null`. */
export type Seating = readonly (Face | null)[];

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
const LeftMark = ({ kit: { game, t } }: { kit: Kit }) => (
  <span class="left-mark" role="img" aria-label={t('leave.mark')} title={t('leave.mark')}>
    <Icon name={game.withoutSeat ? 'exit' : 'robot'} />
  </span>
);

export function SeatName({ kit, state, seat }: { kit: Kit; state: TableState; seat: Seat }) {
  return (
    <bdi>
      {state.left.includes(seat) && <LeftMark kit={kit} />}
      {state.names[seat]}
    </bdi>
  );
}

interface SeatFaceProps {
  readonly kit: Kit;
  readonly state: TableState;
  readonly players: Seating;
  readonly seat: Seat;
}

/** The player's avatar, with their side's mark pinned to it. With no player, the mark stands alone. */
export function SeatFace({ kit: { game, look, t }, state, players, seat }: SeatFaceProps) {
  const player = players[seat];
  const teams = teamsOf(game, state.options);
  // Partners share the mark of the first of them.
  const side = teams.indexOf(at(teams, seat));
  const mark = look.sideMarks[side];
  return (
    <span class="seat-face" title={player?.here ? t('presence.here') : undefined}>
      {player?.here && <span class="visually-hidden" role="img" aria-label={t('presence.here')} />}
      {player && <Avatar {...player} />}
      {mark && <img class="side-mark" src={mark} alt={t(`sides.${side}`)} />}
    </span>
  );
}

/** The faces over a board that draws its own seats. */
export function BoardFaces({
  squares,
  ...table
}: Omit<SeatFaceProps, 'seat'> & { squares: readonly FaceSquare[] }) {
  const seated = squares
    .map((square, seat) => ({ seat, ...square }))
    .filter(({ seat }) => seat < table.state.names.length);
  return (
    <>
      {seated.map(({ x, y, width, seat }, index) => (
        <span
          key={index}
          class="board-face"
          style={{ left: `${x}px`, top: `${y}px`, '--face': `${width}px` }}
        >
          <SeatFace {...table} seat={seat} />
          {table.state.left.includes(seat) && <LeftMark kit={table.kit} />}
        </span>
      ))}
    </>
  );
}

interface PlayersProps {
  readonly kit: Kit;
  readonly state: TableState;
  readonly frame: BoardFrame;
  readonly players: Seating;
  /** Above the board, or below it. */
  readonly edge: 'far' | 'near';
  readonly teams: readonly Team[];
  readonly pads?: PadSides | undefined;
  /** What has just been said, at either edge. */
  readonly said?: readonly ChatMessage[];
}

/** A card for each team along one edge of the board. */
export function Players({ kit, state, frame, players, edge, teams, pads, said = [] }: PlayersProps) {
  const { game, look, t } = kit;
  const controls = game.clocksOf?.(state.options);
  const score = game.scoreOf(frame.view);
  const active = ['playing', 'replay', 'free'].includes(state.phase) ? activeSeats(state.view) : [];
  const message = said.findLast(({ by }) => teams.flat().includes(by));
  return (
    <div class="table-edge" data-edge={edge} data-many={teams.length > 1} data-timed={state.clock !== null}>
      <ul class="players" data-many={teams.length > 1} data-crowd={teams.length > 3}>
        {(look.showsSeats ? [] : teams).map((team) => {
          const seat = Math.min(...team);
          const isDue = team.some((member) => active.includes(member));
          const detail = team.length === 1 && look.sideDetail?.(frame, seat, t);
          return (
            <li
              key={seat}
              class="player"
              data-seat={seat}
              data-partners={team.length > 1}
              aria-current={isDue}
            >
              {team.map((member) => (
                <span key={member} class="seat" data-due={active.includes(member)}>
                  <SeatFace kit={kit} state={state} players={players} seat={member} />
                  <span class="player-words">
                    <SeatName kit={kit} state={state} seat={member} />
                    {detail && <Detail detail={detail} />}
                  </span>
                </span>
              ))}
              {pads && <PadMark pad={pads[seat] ?? null} due={isDue} t={t} />}
              {score && (
                <b class="score" key={score[seat]}>
                  {score[seat]}
                </b>
              )}
              {state.clock && controls && (
                <ClockFace clock={state.clock} seat={seat} control={at(controls, seat)} />
              )}
            </li>
          );
        })}
      </ul>
      {message && (
        <Bubble key={message.id} kit={kit} message={message}>
          <SeatFace kit={kit} state={state} players={players} seat={message.by} />
        </Bubble>
      )}
    </div>
  );
}
