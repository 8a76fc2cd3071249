import { useEffect, useMemo, useRef } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { turnOf, type Position } from '../../../engine/turns/contract.js';
import { stepsAlong } from '../../../engine/turns/explain.js';
import type { Judgement } from '../../../engine/turns/judge.js';
import { chancesOf } from '../../../engine/turns/review.js';
import { isSameMove } from '../../../engine/turns/step.js';
import { SIDES } from '../../../engine/turns/two-seats.js';
import { Icon } from '../../platform/ui/Icon.js';
import { wordsIn } from '../../platform/words/words.js';
import { listen } from '../../shell/input/controls.js';
import { useChoices } from '../../shell/play/choices.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { searchFailure } from '../../shell/table-screen/wording.js';
import type { EngineAccess } from '../../shell/table/unfinished-matches.js';
import { percent } from '../history/review-words.js';
import type { Analysis } from './analysis.js';
import { Engine } from './engine.js';
import { MoveName } from './MoveName.js';

const t = wordsIn('analysis');

/** Those of the first seat. */
function chancesIn({ status }: Position, judgement: Judgement | undefined): number | undefined {
  if (status.kind === 'finished') return status.winner === null ? 0.5 : chancesOf(status.winner, 1);
  return judgement && chancesOf(status.turn, judgement.chances);
}

/** It stays where it was until there is word of the new position, so that it glides from one to the next. */
function ChancesBar({ kit, chances }: { kit: Kit; chances: number | undefined }) {
  const last = useRef(0.5);
  last.current = chances ?? last.current;
  const first = Math.round(100 * last.current) / 100;
  const colours = kit.look.sideColours;
  const shares = [first, 1 - first].map(percent);
  const label = SIDES.map((seat) =>
    t('share', { side: kit.t(`sides.${seat}`), share: at(shares, seat) }),
  ).join(' ');
  return (
    <div
      class="chances"
      dir="ltr"
      role="img"
      aria-label={chances === undefined ? t('noChances') : label}
      data-known={chances !== undefined}
      style={{ '--share': first, '--first': colours?.[0], '--second': colours?.[1] }}
    >
      {SIDES.map((seat) => (
        <b key={seat}>
          <img src={kit.look.sideMarks[seat]} alt="" />
          {chances === undefined ? '–' : shares[seat]}
        </b>
      ))}
      <span />
    </div>
  );
}

interface EnginePanelProps {
  readonly kit: Kit;
  readonly analysis: Analysis;
  readonly access: ReturnType<EngineAccess>;
}

/** The engine's switch, the chances, and the best line, whose moves are played by a tap. */
export function EnginePanel({ kit, analysis, access }: EnginePanelProps) {
  const { node, table, origin } = analysis;
  const { state } = node;
  const engine = useMemo(() => new Engine(kit.game.id), [kit]);
  const [choices, choose] = useChoices('analysis');
  const isOn = choices.engine !== 'off';
  const toggle = () => choose('engine', isOn ? 'off' : 'on');
  const isOver = turnOf(state) === null;
  const isWanted = isOn && access === 'given' && !isOver;
  useEffect(() => (isWanted ? engine.study(state) : undefined), [engine, state, isWanted]);

  const { judgement, progress } = isWanted
    ? engine.findingOn(state)
    : { judgement: undefined, progress: null };
  useEffect(() => {
    if (state === analysis.node.state && !isSameMove(table.suggestion.peek(), judgement?.best))
      table.suggestion.value = judgement?.best;
  }, [state, judgement]);

  const steps = useMemo(() => stepsAlong(table.game, state, judgement?.line ?? []), [judgement]);
  const play = (count: number) => analysis.play(steps.slice(0, count).map(({ move }) => move));
  const commands = useRef({ toggle, play });
  commands.current = { toggle, play };
  useEffect(
    () =>
      listen(({ action, code, ctrl, phase }) => {
        if (phase !== 'press' || ctrl) return false;
        if (code === 'KeyE') commands.current.toggle();
        else if (code === 'KeyB' || action === 'alt') commands.current.play(1);
        else return false;
        return true;
      }),
    [],
  );

  const before = (kit.game.pliesBefore?.(origin.options) ?? 0) + node.ply;
  const winsIn = judgement?.winsIn;
  const note = !isOn ? 'off' : isOver ? 'over' : progress === 'failed' ? 'failed' : 'starting';
  return (
    <section class="engine" aria-label={t('engine.name')} data-progress={progress}>
      <button type="button" class="engine-switch" role="switch" aria-checked={isOn} onClick={toggle}>
        <i />
        <span>
          {t('engine.name')}
          {judgement && <small>{t('engine.depth', { depth: judgement.depth })}</small>}
        </span>
      </button>
      {access === 'refused' && isOn ? (
        <p class="engine-refusal" role="status">
          <Icon name="lock" />
          {kit.t('history:unfinishedMatch')}
        </p>
      ) : (
        <>
          <ChancesBar kit={kit} chances={isOn ? chancesIn(state, judgement) : undefined} />
          {steps.length === 0 && (
            <p class="best-line">
              {note === 'failed' ? searchFailure(kit, t('engine.failed')) : t(`engine.${note}`)}
            </p>
          )}
          {steps.length > 0 && (
            <div class="best-line" dir="ltr" role="group" aria-label={t('engine.line')}>
              {winsIn !== undefined && (
                <b dir="auto">
                  {t('engine.winsIn', {
                    side: kit.t(`sides.${winsIn > 0 ? at(steps, 0).event.by : 1 - at(steps, 0).event.by}`),
                    count: Math.ceil(Math.abs(winsIn) / 2),
                  })}
                </b>
              )}
              {steps.map(({ event }, index) => (
                <button
                  key={index}
                  type="button"
                  class="move"
                  tabIndex={index === 0 ? 0 : -1}
                  onClick={() => play(index + 1)}
                >
                  <MoveName kit={kit} event={event} after={before + index} leads={index === 0} />
                </button>
              ))}
            </div>
          )}
        </>
      )}
    </section>
  );
}
