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

/** Left, right and OK belong to the timeline only while it has the cursor: elsewhere they work the page. */
function commandOf(
  table: ReplayTable,
  { action, code }: Control,
  onTimeline: boolean,
): number | 'autoplay' | null {
  if (action === 'previous' || (onTimeline && action === 'left')) return table.step - 1;
  if (action === 'next' || (onTimeline && action === 'right')) return table.step + 1;
  if (action === 'alt' || code === 'KeyP' || (onTimeline && action === 'confirm')) return 'autoplay';
  return code === 'Home' ? table.first : code === 'End' ? table.last : null;
}

/** The timeline and the buttons that move along it. `children` stand beside the timeline. */
export function Transport({ table, children }: { table: ReplayTable; children: ComponentChildren }) {
  const timeline = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const obey = (control: Control) => {
      const command = commandOf(table, control, (focused() ?? timeline.current) === timeline.current);
      if (command === null || control.ctrl || control.phase === 'release') return false;
      if (command !== 'autoplay') table.goTo(command);
      else if (control.phase === 'press') table.toggleAutoplay();
      return true;
    };
    const stopListening = listen(obey, { first: true });
    return () => {
      stopListening();
      table.pause();
    };
  }, [table]);

  const { step, first, last } = table;
  const isPlaying = table.isPlaying.value;
  const jump = (icon: 'first' | 'back' | 'forward' | 'last', to: number, disabled: boolean) => (
    <Button
      appearance="icon"
      icon={icon}
      label={t(`steps.${icon}`)}
      disabled={disabled}
      repeats
      onClick={() => table.goTo(to)}
    />
  );
  return (
    <>
      <div class="timeline">
        <input
          ref={timeline}
          type="range"
          dir="ltr"
          data-start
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
        {jump('first', first, step === first)}
        {jump('back', step - 1, step === first)}
        <Button
          appearance="icon"
          icon={isPlaying ? 'pause' : 'play'}
          label={t(isPlaying ? 'steps.pause' : 'steps.play')}
          onClick={() => table.toggleAutoplay()}
        />
        {jump('forward', step + 1, step === last)}
        {jump('last', last, step === last)}
      </div>
    </>
  );
}
