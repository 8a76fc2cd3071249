import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { MatchDetail } from '../../../host/wire/index.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { useChoices } from '../../shell/play/choices.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { completeChoices } from '../../shell/play/OptionFields.js';
import { holdWakeLock } from '../../shell/play/wake-lock.js';
import { Board } from '../../shell/table-screen/Board.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { Log } from '../../shell/table-screen/Log.js';
import { Players } from '../../shell/table-screen/Players.js';
import { Result } from '../../shell/table-screen/Result.js';
import { TablePage } from '../../shell/table-screen/TablePage.js';
import { frameOf } from '../../shell/table-screen/TableScreen.js';
import { useCommentary } from '../../shell/table-screen/useCommentary.js';
import { useEdges } from '../../shell/table-screen/useEdges.js';
import { useFaces } from '../../shell/table-screen/useFaces.js';
import { useFlip } from '../../shell/table-screen/useFlip.js';
import { useResultDue } from '../../shell/table-screen/useResultDue.js';
import { useShownInView } from '../../shell/table-screen/useShownInView.js';
import { resultOf, statusText } from '../../shell/table-screen/wording.js';
import { OnlineTable } from '../../shell/table/online-table.js';
import type { TableState } from '../../shell/table/table.js';

const stayPut = () => undefined;

function LatestMoves({ kit, state, children }: { kit: Kit; state: TableState; children: ComponentChildren }) {
  const last = state.feed.length;
  const scroller = useShownInView([last, state.phase]);
  return (
    <section class="comms latest-moves" aria-label={kit.t('comms.title')}>
      <div class="comms-log" ref={scroller}>
        <Log kit={kit} story={{ state, steps: { ply: null, first: last, last, show: stayPut } }} />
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

  const edges = useEdges(kit, frames.value);
  const showsResult = useResultDue(state, held !== null);
  const players = useFaces(kit, state, table.match.value.players, true);
  const seating = { kit, state, frame: frames.value, players };
  return (
    <TablePage kit={kit} phase={state.phase} showsResult={showsResult} class="onlooking">
      <GameBar
        game={game.id}
        matchId={table.id}
        subtitle={look.variant(state.options, t)}
        help={look.help(state.options)}
        commands={[...commands, ...flipCommands]}
      />
      <Players {...seating} edge="far" teams={edges.far} />
      <div class="table-board">
        <Board kit={kit} table={table} frame={frames} players={players} onHeld={setHeld} />
      </div>
      <Players {...seating} edge="near" teams={edges.near} />
      <div class="table-side">
        <div class="table-status">
          <p>{status}</p>
          {children}
        </div>
        {showsResult && result && (
          <Result id={table.id} kit={kit} state={state} players={players} result={result} afterwards={[]} />
        )}
        <div class="table-comms">
          <LatestMoves kit={kit} state={state}>
            {footer}
          </LatestMoves>
        </div>
      </div>
    </TablePage>
  );
}
