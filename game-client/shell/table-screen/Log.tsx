import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { teamsOf } from '../../../engine/turns/seats.js';
import { Button } from '../../platform/ui/Button.js';
import { ownSeat } from '../table/table.js';
import { briefNames } from './brief-names.js';
import { commsLines, lineStart, type CommsLine } from './comms-lines.js';
import type { Kit } from './kit.js';
import { MoveButton, moveButtonState } from './MoveButton.js';
import { plyShown, type Steps, type Story } from './steps.js';
import { finishReason, headline, oddsText, resultOf } from './wording.js';

const MOVES_AT_FIRST = 60;

interface LineProps {
  readonly line: CommsLine;
  readonly tone: string | undefined;
  /** The speaker is on this screen's team. */
  readonly near: boolean;
  readonly name: string;
  readonly steps: Steps;
}

/** Kept as it is from move to move, since sixty of them are on the page. */
function Line({ line: { by, text, chat, ply }, tone, near, name, steps }: LineProps) {
  return useMemo(() => {
    const words = (
      <>
        {by !== null && <bdi class={near ? 'who near' : 'who far'}>{name}</bdi>}{' '}
        {/* Our own words run the page's way, even when they begin with a square's name. */}
        <bdi dir={chat ? 'auto' : document.dir === 'rtl' ? 'rtl' : 'ltr'}>{text}</bdi>
      </>
    );
    return (
      <p class={tone} data-own={chat && near}>
        {ply === undefined ? (
          words
        ) : (
          <MoveButton steps={steps} ply={ply}>
            {words}
          </MoveButton>
        )}
      </p>
    );
  }, [by, text, chat, ply, tone, near, name, ...(ply === undefined ? [] : moveButtonState(steps, ply))]);
}

interface LogProps {
  readonly kit: Kit;
  readonly story: Story;
  /** Said in a place that would otherwise be blank. */
  readonly whenEmpty?: string | undefined;
}

/** A line for each move and message, with the newest last. */
export function Log({ kit, story: { state, steps }, whenEmpty }: LogProps) {
  const [showAll, setShowAll] = useState(false);
  const from = showAll
    ? 0
    : lineStart(kit, state.feed, Math.min(plyShown(steps) - 1, state.feed.length - MOVES_AT_FIRST));
  const lines = commsLines(kit, state, from);
  const odds = oddsText(kit.t, state.options, state.names);
  if (odds) lines.unshift({ key: 'odds', by: null, text: odds });
  const result = resultOf(state);
  if (result) {
    const saidSince = state.messages.filter(({ at: time }) => state.finishedAt && time > state.finishedAt);
    const text = `${finishReason(kit, state, result)} ${headline(kit, state, result)}`;
    lines.splice(lines.length - saidSince.length, 0, { key: 'end', by: null, text });
  }
  if (whenEmpty && lines.length === 0) lines.push({ key: 'empty', by: null, text: whenEmpty, muted: true });
  const names = briefNames(state.names);
  const teams = teamsOf(kit.game, state.options);
  const isNear = (seat: Seat | null) => seat !== null && teams[seat] === teams[ownSeat(state) ?? 0];
  const toneOf = ({ by, chat, muted, favours }: CommsLine) => {
    if (favours === undefined) return chat ? 'said' : muted ? 'muted' : undefined;
    // With no side of its own, the screen takes news as its speaker would.
    const isGood = ownSeat(state) === null ? by === null || by === favours : isNear(favours);
    return isGood ? 'good' : 'bad';
  };
  return (
    <>
      {from > 0 && state.seats.length > 0 && (
        <Button appearance="quiet" label={kit.t('comms.earlier')} onClick={() => setShowAll(true)} />
      )}
      {lines.map((line) => (
        <Line
          key={line.key}
          line={line}
          tone={toneOf(line)}
          near={isNear(line.by)}
          name={line.by === null ? '' : at(names, line.by)}
          steps={steps}
        />
      ))}
    </>
  );
}
