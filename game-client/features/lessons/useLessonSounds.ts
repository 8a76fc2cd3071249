import { useEffect, useRef } from 'preact/hooks';
import { playSound } from '../../platform/sound/sound.js';
import { say } from '../../platform/sound/voice.js';
import { announce } from '../../platform/ui/notify.js';
import { commsLines } from '../../shell/table-screen/comms-lines.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { TableState } from '../../shell/table/table.js';
import { t } from './course-kit.js';
import type { LessonPlay, Mode } from './lesson-play.js';

const CUES: Readonly<Record<Mode, string | null>> = {
  watching: null,
  playing: 'lessons.turn',
  missed: 'lessons.again',
  won: 'table.win',
};

/** Sounds each move, star and change of mode, and tells screen readers of them. */
export function useLessonSounds(kit: Kit, play: LessonPlay, state: TableState): void {
  const attempt = play.attempt.value;
  const mode = play.mode.value;
  const last = useRef(attempt);
  useEffect(() => {
    const before = last.current;
    last.current = attempt;
    const event = attempt.feed.at(-1);
    if (!event || attempt.feed.length <= before.feed.length) return;
    if (kit.look.cue) playSound(kit.look.cue(event, state.view));
    if (attempt.starsLeft.length < before.starsLeft.length) playSound('lessons.star');
    const lines = commsLines(kit, state, before.feed.length);
    announce(lines.map(({ text }) => text).join('. '));
  }, [attempt]);
  useEffect(() => {
    const cue = CUES[mode];
    if (cue) playSound(cue);
    announce(t(`modes.${mode}`));
    if (mode === 'won' || mode === 'missed') say(t(`modes.${mode}`));
  }, [mode]);
}
