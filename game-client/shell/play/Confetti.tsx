import { range } from '../../../engine/core/lists.js';
import './confetti.css';

const PIECES = 36;

/** `settled` comes to rest behind what its parent holds, and `falling` crosses the whole of a large screen. */
export function Confetti({ class: className }: { class: 'settled' | 'falling' }) {
  return (
    <div class={`confetti ${className}`}>
      {range(PIECES).map((piece) => (
        <i key={piece} style={{ '--along': ((piece * 13) % PIECES) / PIECES, '--turn': piece }} />
      ))}
    </div>
  );
}
