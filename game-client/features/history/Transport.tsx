import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Control } from '../../../scenes/stage/services.js';
import { Button } from '../../platform/ui/Button.js';
import { wordsIn } from '../../platform/words/words.js';
import { listen } from '../../shell/input/controls.js';
import { focused } from '../../shell/input/navigation.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import { placeIn } from './move-number.js';

const t = wordsIn('history');

/** What the buttons step through: the game, or a line that branches from it. */
interface Track {
  readonly step: number;
  readonly first: number;
  readonly last: number;
  goTo(step: number): void;
}

interface TransportProps {
  readonly table: ReplayTable;
  readonly track: Track;
  /** They stand beside the timeline. */
  readonly children: ComponentChildren;
}

/** Left, right and OK belong to the timeline only while it has the cursor: elsewhere they work the page. */
function commandOf(track: Track, { action, code }: Control, onTimeline: boolean): number | 'autoplay' | null {
  if (action === 'previous' || (onTimeline && action === 'left')) return track.step - 1;
  if (action === 'next' || (onTimeline && action === 'right')) return track.step + 1;
  if (action === 'alt' || code === 'KeyP' || (onTimeline && action === 'confirm')) return 'autoplay';
  return code === 'Home' ? track.first : code === 'End' ? track.last : null;
}

/** The timeline and the buttons that move along it. */
export function Transport({ table, track, children }: TransportProps) {
  const timeline = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const obey = (control: Control) => {
      // While a move is awaited, the board needs every control.
      if (table.state.peek().mover !== null) return false;
      const command = commandOf(track, control, (focused() ?? timeline.current) === timeline.current);
      if (command === null || control.ctrl || control.phase === 'release') return false;
      if (command !== 'autoplay') track.goTo(command);
      else if (control.phase === 'press') table.toggleAutoplay();
      return true;
    };
    return listen(obey, { first: true });
  }, [table, track]);
  useEffect(() => () => table.pause(), [table]);

  const { step, first, last } = table;
  const isPlaying = table.isPlaying.value;
  const jump = (icon: 'first' | 'back' | 'forward' | 'last', to: number, end: number) => (
    <Button
      appearance="icon"
      icon={icon}
      label={t(`steps.${icon}`)}
      disabled={track.step === end}
      repeats
      onClick={() => track.goTo(to)}
    />
  );
  return (
    <>
      <div class="timeline">
        <input
          ref={timeline}
          type="range"
          dir="ltr"
          data-start={table.state.value.mover === null ? '' : undefined}
          min={first}
          max={last}
          value={step}
          style={{ '--filled': (step - first) / Math.max(1, last - first) }}
          aria-label={t('timeline')}
          aria-valuetext={t('step', placeIn(table))}
          onInput={({ currentTarget }) => table.goTo(currentTarget.valueAsNumber)}
        />
        {children}
      </div>
      {/* After a click, the arrow keys go on stepping. */}
      <div class="transport" dir="ltr" onClick={({ detail }) => detail > 0 && timeline.current?.focus()}>
        {jump('first', track.first, track.first)}
        {jump('back', track.step - 1, track.first)}
        <Button
          appearance="icon"
          icon={isPlaying ? 'pause' : 'play'}
          label={t(isPlaying ? 'steps.pause' : 'steps.play')}
          onClick={() => table.toggleAutoplay()}
        />
        {jump('forward', track.step + 1, track.last)}
        {jump('last', track.last, track.last)}
      </div>
    </>
  );
}
