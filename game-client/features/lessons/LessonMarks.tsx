import { range } from '../../../engine/core/lists.js';
import { centreOf } from '../../../scenes/stage/geometry.js';
import type { BoardOverlay } from '../../shell/table-screen/board-overlay.js';
import type { LessonPlay } from './lesson-play.js';
import { Picture } from './Pictures.js';

const SPARKS = 14;

interface LessonMarksProps {
  readonly play: LessonPlay;
  readonly board: BoardOverlay;
}

/** A mark is a square in the middle of its target. */
function placeOf(board: BoardOverlay, target: string | undefined) {
  const area = target === undefined ? undefined : board.areaOf(target);
  if (!area) return undefined;
  const { x, y } = centreOf(area);
  return { left: `${x}px`, top: `${y}px`, '--side': `${Math.min(area.width, area.height)}px` };
}

function PointingHand({ play, board }: LessonMarksProps) {
  const hand = play.hand.value;
  const presses = play.firstPresses.filter((id) => board.areaOf(id));
  // On a small board the last target is pressed twice: to aim, and to play.
  const target = hand?.target ?? presses.find((id) => !board.isSelected(id)) ?? presses.at(-1);
  const place = placeOf(board, target);
  if (!place) return null;
  const pose = hand ? (hand.isPressing ? 'pressing' : 'moving') : 'waiting';
  return (
    <span class="lesson-hand" style={place} data-pose={pose}>
      <Picture name="hand" />
    </span>
  );
}

/** Stars, rings and the pointing hand, laid over the targets of any board. */
export function LessonMarks({ play, board }: LessonMarksProps) {
  const { stars = [] } = play.runner.lesson;
  const { starsLeft } = play.attempt.value;
  const placed = (ids: readonly string[]) =>
    ids.map((id) => ({ id, place: placeOf(board, id) })).filter(({ place }) => place);
  return (
    <div class="lesson-marks">
      {placed(play.rings).map(({ id, place }) => (
        <span key={`ring ${id}`} class="lesson-ring" style={place} />
      ))}
      {placed(stars).map(({ id, place }) => (
        <span key={id} class="lesson-star" style={place} data-collected={!starsLeft.includes(id)}>
          <Picture name="star" />
        </span>
      ))}
      <PointingHand play={play} board={board} />
      {play.mode.value === 'won' && (
        <span class="lesson-burst">
          {range(SPARKS).map((spark) => (
            <i key={spark} style={{ '--turn': spark / SPARKS }}>
              <Picture name="star" />
            </i>
          ))}
        </span>
      )}
    </div>
  );
}
