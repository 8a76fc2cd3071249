import { computed, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { BoardFrame } from '../../../scenes/turns/board-scene.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Confirm, Dialog } from '../../platform/ui/Dialog.js';
import { announce, notifyError } from '../../platform/ui/notify.js';
import { listen } from '../input/controls.js';
import { useChoices, type Choices } from '../play/choices.js';
import { GameBar } from '../play/GameBar.js';
import { completeChoices, OptionFields } from '../play/OptionFields.js';
import type { Table, TableState } from '../table/table.js';
import { Board } from './Board.js';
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
import { Players } from './Players.js';
import { openOffer, ProposalCard, type Proposal } from './ProposalCard.js';
import { ResultDialog } from './ResultDialog.js';
import { useCommentary } from './useCommentary.js';
import { useFlip } from './useFlip.js';
import { useResultTiming } from './useResultTiming.js';
import { useTwoPads } from './useTwoPads.js';
import { drawQuestion, oddsName, resignQuestion, resultOf, statusText } from './wording.js';
import './table.css';
import './result.css';
import './crowd.css';
import './comms.css';

interface TableScreenProps {
  readonly kit: Kit;
  readonly table: Table;
  /** Added to the variant in the bar. */
  readonly note?: string;
  /** The page's own entries in the menu. */
  readonly commands?: readonly ButtonProps[];
  /** What to do when no game is on; the first is the main one. */
  readonly afterwards: readonly ButtonProps[];
  readonly proposal?: Proposal;
  /** For a page that steers the table itself: its status line, its buttons, and what stands above Comms. */
  readonly status?: string;
  readonly controls?: ComponentChildren;
  readonly panel?: ComponentChildren;
  /** Lies over the board. */
  readonly children?: ComponentChildren;
}

export function frameOf(
  { game }: Kit,
  state: TableState,
  preferences: Choices,
  flipped: boolean,
): BoardFrame {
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
    stepping: state.phase === 'replay',
    suggestion: state.suggestion,
    timeLeft: state.timeLeft,
    legalMoves: mover === null ? [] : game.legalMoves(view, mover),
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
  const [open, setOpen] = useState<EndingStep | 'result' | 'comms' | null>(null);
  const close = () => setOpen(null);
  const [held, setHeld] = useState<string | null>(null);

  const preferenceFields = look.preferences ?? [];
  const [chosen, choose] = useChoices(`preferences:${game.id}`);
  const preferences = useSignal(completeChoices(preferenceFields, chosen));
  useEffect(() => void (preferences.value = completeChoices(preferenceFields, chosen)), [chosen]);
  const { flipped, flipCommands } = useFlip(kit, table);
  const frames = useMemo(
    () => computed(() => frameOf(kit, table.state.value, preferences.value, flipped.value)),
    [table],
  );

  const state = table.state.value;
  const frame = frames.value;
  const result = resultOf(state);
  const status = props.status ?? (held !== null && !result ? held : statusText(kit, state, frame));
  const afterwards = [...props.afterwards, ...replayCommands(kit, table)];
  useCommentary(kit, state, status);
  useShortcuts(kit, table);
  const { padSides, padCommands } = useTwoPads(kit, table);

  const [isWriting, setWriting] = useState(false);
  const isTalking = isWriting || (open === 'comms' && table.say !== undefined);
  useResultTiming(
    { isOver: result !== null, isHeld: held !== null, isTalking },
    () => (isTalking ? announce(status) : close()),
    () => setOpen('result'),
  );

  // An offer's card may lie over the button that opens the chat.
  const talk: ButtonProps = { icon: 'chat', label: t('comms.open'), onClick: () => setOpen('comms') };
  const inPlay = playCommands(kit, table, setOpen);
  const proposal = props.proposal ?? openOffer(table, t);
  const ledger = look.ledger?.(frame, t);
  return (
    <main
      class="game-page table"
      data-shape={look.shape}
      data-shows-seats={look.showsSeats}
      data-phase={state.phase}
    >
      <div class="table-layout" style={look.skin}>
        <GameBar
          game={game.id}
          matchId={table.id}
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
            <OptionFields
              fields={preferenceFields}
              section="preferences"
              choices={chosen}
              onChoose={choose}
              t={t}
            />
          }
        />
        <Players kit={kit} state={state} frame={frame} pads={padSides} />
        <div
          class="table-status"
          data-due={state.mover !== null}
          data-hint={state.hint !== undefined && held === null}
        >
          <p>{status}</p>
          {state.delay === 'stalled' && (
            <Button appearance="icon" icon="restart" label={t('failure.retry')} onClick={table.retry} />
          )}
        </div>
        <div class="table-board">
          <Board key={state.seats.join()} kit={kit} table={table} frame={frames} onHeld={setHeld} />
          {children}
        </div>
        <div class="table-comms">
          {proposal && open !== 'result' && <ProposalCard proposal={proposal} />}
          {props.panel}
          <Comms kit={kit} table={table} ledger={ledger} onExpand={talk.onClick} onWriting={setWriting} />
        </div>
        <div class="table-actions">
          {props.controls}
          {state.phase === 'playing'
            ? inPlay.map((button) => <Button key={button.icon} {...button} />)
            : afterwards.map((button, index) => (
                <Button key={button.label} {...button} appearance={index ? undefined : 'primary'} />
              ))}
          {['playing', 'replay'].includes(state.phase) &&
            flipCommands.map((button) => <Button key={button.icon} {...button} appearance="icon" />)}
        </div>
      </div>

      {open === 'comms' && (
        <Dialog title={t('comms.title')} onClose={close} class="comms-dialog">
          <Comms kit={kit} table={table} ledger={ledger} />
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
      {open === 'result' && result && (
        <ResultDialog
          kit={kit}
          state={state}
          result={result}
          afterwards={afterwards}
          proposal={proposal}
          onClose={close}
        />
      )}
    </main>
  );
}
