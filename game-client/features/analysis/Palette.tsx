import { useRef, useState } from 'preact/hooks';
import { SIDES } from '../../../engine/turns/two-seats.js';
import { pictureOf } from '../../../scenes/squares/game.js';
import { samePiece, type Piece } from '../../../scenes/squares/squares.js';
import { contains, type Point } from '../../../scenes/stage/geometry.js';
import { playSound } from '../../platform/sound/sound.js';
import { Icon } from '../../platform/ui/Icon.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Draft, Tool } from './draft.js';

const TOOLS = [
  ['hand', 'move'],
  ['eraser', 'erase'],
] as const;

const squareUnder = (point: Point): string | undefined =>
  [...document.querySelectorAll<HTMLElement>('[data-target]')].find((target) =>
    contains(target.getBoundingClientRect(), point),
  )?.dataset.target;

/** The pieces and the two tools. A piece is chosen by a tap, or dragged straight onto the board. */
export function Palette({ kit: { t }, draft }: { kit: Kit; draft: Draft }) {
  const { editor } = draft;
  const tool = draft.tool.value;
  const [carried, setCarried] = useState<{ piece: Piece; point: Point } | null>(null);
  const palette = useRef<HTMLDivElement>(null);
  const hasLeft = useRef(false);
  const choose = (chosen: Tool) => {
    draft.tool.value = chosen;
    draft.picked.value = null;
  };
  const pieceButton = (piece: Piece) => (
    <button
      key={piece.kind}
      type="button"
      aria-label={editor.pieceName(piece, t)}
      title={editor.pieceName(piece, t)}
      aria-pressed={typeof tool === 'object' && samePiece(tool, piece)}
      onClick={({ detail }) => (detail === 0 || !hasLeft.current) && choose(piece)}
      onPointerDown={({ currentTarget, pointerId }) => {
        hasLeft.current = false;
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        hasLeft.current ||= !contains(currentTarget.getBoundingClientRect(), { x, y });
        const corner = palette.current?.getBoundingClientRect();
        if (hasLeft.current && corner) setCarried({ piece, point: { x: x - corner.x, y: y - corner.y } });
      }}
      onPointerUp={({ clientX: x, clientY: y }) => {
        const square = hasLeft.current && squareUnder({ x, y });
        if (square && draft.place(square, piece)) playSound('squares.move');
      }}
      onLostPointerCapture={() => setCarried(null)}
    >
      <img src={pictureOf(editor.art, piece)} alt="" draggable={false} />
    </button>
  );
  return (
    <div class="palette" ref={palette} role="group" aria-label={t('analysis:editor.palette')}>
      {SIDES.map((seat) => {
        const [id, icon] = TOOLS[seat];
        const label = t(`analysis:editor.${id}`);
        return (
          <div key={seat}>
            <button
              type="button"
              aria-label={label}
              title={label}
              aria-pressed={tool === id}
              onClick={() => choose(id)}
            >
              <Icon name={icon} />
            </button>
            {Object.keys(editor.art[seat]).map((kind) => pieceButton({ seat, kind }))}
          </div>
        );
      })}
      {carried && (
        <img
          class="carried"
          src={pictureOf(editor.art, carried.piece)}
          alt=""
          style={{ left: `${carried.point.x}px`, top: `${carried.point.y}px` }}
        />
      )}
    </div>
  );
}
