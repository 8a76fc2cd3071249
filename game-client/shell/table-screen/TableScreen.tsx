import { computed, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../engine/turns/contract.js';
import { clockOf } from '../../../engine/turns/time-control.js';
import type { BoardFrame } from '../../../scenes/turns/board-scene.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Confirm, Dialog } from '../../platform/ui/Dialog.js';
import { notifyError } from '../../platform/ui/notify.js';
import { listen } from '../input/controls.js';
import { useChoices, type Choices } from '../play/choices.js';
import { GameBar } from '../play/GameBar.js';
import { useMovesOnScreen } from '../play/on-screen.js';
import { completeChoices, OptionFields } from '../play/OptionFields.js';
import type { DraftMove } from '../table/draft-move.js';
import type { Table, TableState } from '../table/table.js';
import { Board } from './Board.js';
import { useJustSaid } from './Bubble.js';
import {
  exportCommands,
  hintCommands,
  playCommands,
  replayCommands,
  takebackCommand,
  type EndingStep,
} from './commands.js';
import { Comms } from './Comms.js';
import type { Kit } from './kit.js';
import { Players, type Seating } from './Players.js';
import { openOffer, ProposalCard, useRefusal, type Proposal } from './ProposalCard.js';
import { Result } from './Result.js';
import type { Story } from './steps.js';
import { TablePage } from './TablePage.js';
import { useCommentary, useStepCommentary } from './useCommentary.js';
import { ConfirmMovesField, confirmsMoves, useDraftMove } from './useDraftMove.js';
import { useEdges } from './useEdges.js';
import { useFaces } from './useFaces.js';
import { useFlip } from './useFlip.js';
import { useLookBack } from './useLookBack.js';
import { useLowTime } from './useLowTime.js';
import { useResultDue } from './useResultDue.js';
import { useTwoPads } from './useTwoPads.js';
import { drawQuestion, oddsName, resignQuestion, resultOf, statusText } from './wording.js';

export interface TableScreenProps {
  readonly kit: Kit;
  readonly table: Table;
  readonly players: Seating;
  /** Added to the variant in the bar. */
  readonly note?: string;
  /** The page's own entries in the menu. */
  readonly commands?: readonly ButtonProps[];
  /** What to do when no game is on; the first is the main one. */
  readonly afterwards: readonly ButtonProps[];
  readonly proposal?: Proposal;
  /** Said with the result. */
  readonly remark?: string;
  /** For a page that steers the table itself: its moves, its status line, its buttons, and what stands above Comms. */
  readonly story?: Story;
  readonly status?: string;
  /** A small second line under the status. */
  readonly caption?: string | undefined;
  /** While it is given, a board that flips is turned to this side. */
  readonly facing?: Seat | undefined;
  readonly controls?: ComponentChildren;
  readonly panel?: ComponentChildren;
  /** For a page that doubts some moves: what holds them, and its own question about the one that is held. */
  readonly draft?: DraftMove;
  readonly doubt?: ComponentChildren;
  /** Lies over the board. */
  readonly children?: ComponentChildren;
}

export function frameOf(kit: Kit, state: TableState, preferences: Choices, flipped: boolean): BoardFrame {
  const { options, view, feed, seats, mover, names } = state;
  return {
    options,
    view,
    feed,
    seats,
    mover,
    names,
    preferences,
    flipped,
    stepping: state.phase === 'replay' && mover === null,
    undealt: ['invited', 'declined', 'cancelled'].includes(state.phase),
    waits: state.phase === 'playing' && seats.length === 1 && mover === null,
    confirms: !['free', 'replay'].includes(state.phase) && confirmsMoves(kit),
    suggestion: state.suggestion,
    alwaysSuggests: state.alwaysSuggests,
    verdict: state.verdict,
    timeLeft: state.timeLeft,
    legalMoves: mover === null ? [] : kit.game.legalMoves(view, mover),
  };
}

function useShortcuts(kit: Kit, table: Table): void {
  useEffect(
    () =>
      listen(({ code, ctrl, phase }) => {
        if (phase !== 'press') return false;
        const [hint] = code === 'KeyH' && !ctrl ? hintCommands(kit, table) : [];
        const command = code === (ctrl ? 'KeyZ' : 'KeyU') ? takebackCommand(kit, table) : hint;
        if (!command?.disabled) command?.onClick?.();
        return command !== undefined;
      }),
    [table],
  );
}

/** The one screen of every turn game, at any kind of table. */
export function TableScreen({ kit, table, note, commands = [], children, ...props }: TableScreenProps) {
  const { game, look, t } = kit;
  const [open, setOpen] = useState<EndingStep | 'comms' | null>(null);
  const close = () => setOpen(null);
  const [held, setHeld] = useState<string | null>(null);

  const preferenceFields = look.preferences ?? [];
  const [chosen, choose] = useChoices(`preferences:${game.id}`);
  const completed = useMemo(() => completeChoices(preferenceFields, chosen), [chosen]);
  const preferences = useSignal(completed);
  useEffect(() => void (preferences.value = completed), [completed]);
  const { flipped, flipCommands } = useFlip(kit, table, props.facing);
  const lookBack = useLookBack(table);
  const { draft, question } = useDraftMove(kit, table, lookBack, props.draft);
  const frames = useMemo(
    () => computed(() => frameOf(kit, draft.over(lookBack.state.value), preferences.value, flipped.value)),
    [table],
  );

  const state = table.state.value;
  const frame = frames.value;
  const present =
    lookBack.ply === null && !frame.stepping && !question
      ? frame
      : frameOf(kit, state, preferences.value, flipped.value);
  // Read here, or each move's button would follow the table by itself and render on every move.
  const { ply, first, last, show } = lookBack;
  const story = props.story ?? { state, steps: { ply, first, last, show } };
  const result = resultOf(state);
  const status = props.status ?? (held !== null && !result ? held : statusText(kit, state, present));
  useCommentary(kit, state, status);
  useShortcuts(kit, table);
  useStepCommentary(kit, lookBack);
  useLowTime(table);
  useMovesOnScreen('days' in (clockOf(state.options) ?? {}) ? undefined : state.feed.length);
  const { padSides, padCommands } = useTwoPads(kit, table);
  const players = useFaces(kit, state, props.players, table.asksConsent);
  const edges = useEdges(kit, present);
  const said = useJustSaid(state.messages);
  const showsResult = useResultDue(state, held !== null, kit.isGentle);
  // The end of the game answers a question about ending it.
  useEffect(() => setOpen((step) => (step === 'comms' ? step : null)), [state.phase]);

  // An offer's card may lie over the button that opens the chat.
  const talk: ButtonProps = { icon: 'chat', label: t('comms.open'), onClick: () => setOpen('comms') };
  const refusal = useRefusal(state, t);
  const inPlay = playCommands(kit, table, setOpen);
  const proposal = question ?? props.proposal ?? openOffer(table, t) ?? refusal;
  const comms = {
    kit,
    story,
    say: table.say,
    markRead: table.markRead,
    ledger: look.ledger?.(props.story ? frameOf(kit, story.state, preferences.value, false) : present, t),
  };
  const seating = { kit, state, frame, players, said, pads: padSides };
  return (
    <>
      <TablePage kit={kit} phase={state.phase} showsResult={showsResult}>
        <GameBar
          game={game.id}
          matchId={table.isOnline && table.id}
          inHand={state.phase === 'playing' ? table.id : undefined}
          subtitle={[oddsName(t, state.options), look.variant(state.options, t), note]
            .filter(Boolean)
            .join(' · ')}
          help={look.help(state.options)}
          commands={[
            ...commands,
            ...(table.say && proposal ? [talk] : []),
            ...inPlay,
            ...flipCommands,
            ...padCommands,
            ...exportCommands(kit, table),
          ]}
          settings={
            <>
              <OptionFields
                fields={preferenceFields}
                section="preferences"
                choices={chosen}
                onChoose={choose}
                t={t}
              />
              <ConfirmMovesField kit={kit} />
            </>
          }
        />
        <Players {...seating} edge="far" teams={edges.far} />
        <div class="table-board">
          <Board
            key={state.seats.join()}
            kit={kit}
            table={table}
            frame={frames}
            draft={draft}
            players={players}
            onHeld={setHeld}
          />
          {children}
        </div>
        <Players {...seating} edge="near" teams={edges.near} />
        <div class="table-side">
          <div
            class="table-status"
            data-due={state.mover !== null}
            data-hint={state.hint !== undefined && held === null}
          >
            <p>
              {status}
              {props.caption && <small>{props.caption}</small>}
            </p>
            {state.delay === 'stalled' && (
              <Button appearance="icon" icon="restart" label={t('failure.retry')} onClick={table.retry} />
            )}
            {ply !== null && !showsResult && (
              <Button
                appearance="primary"
                icon="last"
                label={t('steps.present')}
                onClick={() => show(null)}
              />
            )}
          </div>
          {showsResult && result && (
            <Result
              id={table.id}
              kit={kit}
              state={state}
              players={players}
              result={result}
              remark={props.remark}
              afterwards={[...props.afterwards, ...replayCommands(kit, table)]}
            />
          )}
          {/* Questions lie over the status on a phone, and under it elsewhere, so they move no control. */}
          <div class="table-question">
            {props.doubt ?? (proposal && <ProposalCard proposal={proposal} />)}
          </div>
          <div class="table-comms">
            {props.panel}
            <Comms {...comms} onExpand={talk.onClick} />
          </div>
          <div class="table-actions">
            {props.controls}
            {inPlay.map((button) => (
              <Button key={button.icon} {...button} />
            ))}
            {state.phase === 'preview' &&
              props.afterwards.map((button) => (
                <Button key={button.label} {...button} appearance="primary" />
              ))}
            {['playing', 'replay', 'free'].includes(state.phase) &&
              flipCommands.map((button) => <Button key={button.icon} {...button} appearance="icon" />)}
          </div>
        </div>
      </TablePage>

      {open === 'comms' && (
        <Dialog title={t('comms.title')} onClose={close} class="comms-dialog">
          <Comms {...comms} />
        </Dialog>
      )}
      {open === 'resign' && (
        <Confirm
          {...resignQuestion(kit, table)}
          onConfirm={() => void table.resign().catch(notifyError)}
          onClose={close}
        />
      )}
      {open === 'draw' && (
        <Confirm
          {...drawQuestion(kit, table)}
          onConfirm={() => void table.negotiate('draw', 'offer').catch(notifyError)}
          onClose={close}
        />
      )}
    </>
  );
}
