import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { playSound } from '../../platform/sound/sound.js';
import { useSpokenLine } from '../../platform/sound/voice.js';
import { Button } from '../../platform/ui/Button.js';
import { boardCursor, focused, focusStart } from '../../shell/input/navigation.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Warning } from './coach.js';
import { DangerSign } from './ThreatMarks.js';
import { t, warningText } from './wording.js';

const MOST_VICTIMS_SHOWN = 2;

interface DoubtCardProps {
  readonly kit: Kit;
  readonly doubt: Warning;
  readonly learner: Seat;
  readonly onAnswer: (isWanted: boolean) => void;
}

/** Who would take what or, where no piece is lost, the row that would be made. */
function Picture({ kit, doubt: { threat, view }, learner }: Omit<DoubtCardProps, 'onAnswer'>) {
  const piece = (seat: Seat, place = '') => (
    <img src={kit.look.pieceOn?.(view, place, kit.t)?.picture ?? kit.look.sideMarks[seat]} alt="" />
  );
  const isRow = threat.victims.length === 0;
  return (
    <div class="doubt-picture" data-row={isRow} aria-hidden="true">
      {isRow ? (
        range(threat.kind === 'five' ? 5 : 4).map(() => piece(threat.by))
      ) : (
        <>
          {piece(threat.by, threat.route[0])}
          <svg class="doubt-arrow" viewBox="0 0 24 24">
            <path d="M3 12h17m-7-7 7 7-7 7" />
          </svg>
          {threat.victims.slice(0, MOST_VICTIMS_SHOWN).map((place) => piece(learner, place))}
        </>
      )}
      <svg class="doubt-sign" viewBox="-.6 -.6 1.2 1.2">
        <DangerSign />
      </svg>
    </div>
  );
}

/** "Are you sure?", in pictures. The focus starts on taking the move back, so a second OK cannot play it. */
export function DoubtCard({ onAnswer, ...props }: DoubtCardProps) {
  const [card, textId] = [useRef<HTMLDivElement>(null), useId()];
  useEffect(() => playSound('table.message'), []);
  useSpokenLine(t('spoken'));
  useLayoutEffect(() => {
    const cursor = boardCursor();
    card.current?.querySelector('button')?.focus();
    const giveBack = () => !focused() && (cursor?.isConnected ? cursor.focus() : focusStart());
    return () => queueMicrotask(giveBack);
  }, []);
  return (
    <div class="doubt" ref={card} role="alertdialog" aria-labelledby={textId}>
      <Picture {...props} />
      <p id={textId}>
        <b>{t('sure')}</b> <span>{warningText(props.kit, props.doubt)}</span>
      </p>
      <div class="doubt-answers">
        <Button
          appearance="primary"
          icon="undo"
          label={t('takeBack')}
          start
          onClick={() => onAnswer(false)}
        />
        <Button icon="play" label={t('playAnyway')} onClick={() => onAnswer(true)} />
      </div>
    </div>
  );
}
