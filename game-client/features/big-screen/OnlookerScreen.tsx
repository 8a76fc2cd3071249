import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { teamsOf } from '../../../engine/turns/seats.js';
import type { MatchDetail } from '../../../host/wire/index.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { useChoices } from '../../shell/play/choices.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { completeChoices } from '../../shell/play/OptionFields.js';
import { holdWakeLock } from '../../shell/play/wake-lock.js';
import { Board } from '../../shell/table-screen/Board.js';
import { commsLines, type CommsLine } from '../../shell/table-screen/comms-lines.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { Players } from '../../shell/table-screen/Players.js';
import { frameOf } from '../../shell/table-screen/TableScreen.js';
import { useCommentary } from '../../shell/table-screen/useCommentary.js';
import { useFlip } from '../../shell/table-screen/useFlip.js';
import { finishReason, resultOf, statusText } from '../../shell/table-screen/wording.js';
import { OnlineTable } from '../../shell/table/online-table.js';
import type { TableState } from '../../shell/table/table.js';

const MOVES_READ = 40;
const LINES_SHOWN = 12;

/** With no side of its own, the screen takes news as its speaker would. */
function toneOf({ by, favours, muted }: CommsLine): string | undefined {
  if (favours === undefined) return muted ? 'muted' : undefined;
  return by === null || by === favours ? 'good' : 'bad';
}

function LatestMoves({ kit, state, children }: { kit: Kit; state: TableState; children: ComponentChildren }) {
  const lines = commsLines(kit, state, Math.max(0, state.feed.length - MOVES_READ)).slice(-LINES_SHOWN);
  const teams = teamsOf(kit.game, state.options);
  return (
    <section class="comms latest-moves" aria-label={kit.t('comms.title')}>
      <div>
        {lines.length === 0 && <p class="muted">{kit.t('comms.quiet')}</p>}
        {lines.reverse().map((line) => (
          <p key={line.key} class={toneOf(line)}>
            {line.by !== null && (
              <bdi class={teams[line.by] === teams[0] ? 'who near' : 'who far'}>{state.names[line.by]}</bdi>
            )}{' '}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {children}
    </section>
  );
}

interface OnlookerProps {
  readonly kit: Kit;
  readonly detail: MatchDetail;
  /** The page's own entries in the menu. */
  readonly commands?: readonly ButtonProps[];
  /** Shown under the latest moves. */
  readonly footer?: ComponentChildren;
  /** Shown beside the status. */
  readonly children?: ComponentChildren;
}

/** A match as someone with no seat sees it, in type that reads from across a room. */
export function OnlookerScreen({ kit, detail, commands = [], footer, children }: OnlookerProps) {
  const { game, look, t } = kit;
  const table = useMemo(() => new OnlineTable(game, detail, null), [detail]);
  useEffect(() => table.open(), [table]);
  const [chosen] = useChoices(`preferences:${game.id}`);
  const { flipped, flipCommands } = useFlip(kit, table);
  const frames = useMemo(() => {
    const preferences = completeChoices(look.preferences ?? [], chosen);
    return computed(() => frameOf(kit, table.state.value, preferences, flipped.value));
  }, [table]);
  const [held, setHeld] = useState<string | null>(null);

  const state = table.state.value;
  const result = resultOf(state);
  const status = held !== null && !result ? held : statusText(kit, state, frames.value);
  useCommentary(kit, state, status);
  // Taken anew with each move, since a browser drops the lock whenever the page is hidden.
  useEffect(() => (result ? undefined : holdWakeLock()), [state.feed.length, result === null]);

  return (
    <main class="game-page table onlooking" data-shape={look.shape} data-phase={state.phase}>
      <div class="table-layout" style={look.skin}>
        <GameBar
          game={game.id}
          matchId={table.id}
          subtitle={look.variant(state.options, t)}
          help={look.help(state.options)}
          commands={[...commands, ...flipCommands]}
        />
        <Players kit={kit} state={state} frame={frames.value} />
        <div class="table-status" role={result ? 'alert' : undefined}>
          {result && <Icon name={result.winner === null ? 'equal' : 'trophy'} />}
          <p>
            {status} {result && <small>{finishReason(kit, state, result)}</small>}
          </p>
          {children}
        </div>
        <div class="table-board">
          <Board kit={kit} table={table} frame={frames} onHeld={setHeld} />
        </div>
        <LatestMoves kit={kit} state={state}>
          {footer}
        </LatestMoves>
      </div>
    </main>
  );
}
