import { signal } from '@preact/signals';
import { useCallback, useMemo, useState } from 'preact/hooks';
import type { Level } from '../../../engine/turns/computer.js';
import { hasSecrets, turnOf, type Seat } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import type { Match } from '../../../engine/turns/match.js';
import { playStep } from '../../../engine/turns/step.js';
import { IN_REVIEW } from '../../platform/routes.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { exportCommands } from '../../shell/table-screen/commands.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Seating } from '../../shell/table-screen/Players.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { finishReason, headline, resultOf } from '../../shell/table-screen/wording.js';
import { ReplayTable } from '../../shell/table/replay-table.js';
import { placeIn } from './move-number.js';
import { PlayOnDialog } from './PlayOnDialog.js';
import { ReviewPanel } from './ReviewPanel.js';
import { Transport } from './Transport.js';
import { useReview } from './useReview.js';
import './replay.css';

function statusOf(kit: Kit, table: ReplayTable): string {
  const { step, last, finished } = table;
  const result = step === last && resultOf(finished);
  if (result) return `${finishReason(kit, finished, result)} ${headline(kit, finished, result)}`;
  return kit.t(step === 0 ? 'history:opening' : 'history:step', placeIn(table));
}

export interface ReplayProps {
  readonly kit: Kit;
  readonly match: Match;
  readonly id: string;
  readonly names: readonly string[];
  readonly players: Seating;
  /** The reader's, or `null` where no side was theirs. */
  readonly seat: Seat | null;
  readonly note: string | undefined;
  readonly level?: Level | null;
  readonly finishedAt?: string;
  /** It was played elsewhere, and may go on past a draw. */
  readonly isBrought?: boolean;
  /** Leads to the list that it came from. */
  readonly back: ButtonProps;
}

/** Whether the game would still be on at our own table, where nobody has to claim a draw. */
function isStillOn({ game }: Kit, { match, step, position }: ReplayTable): boolean {
  if (match.game === game) return turnOf(position) !== null;
  let state = game.createGame(match.options, match.seed);
  for (const [ply, { move, event }] of match.plies.slice(0, step).entries()) {
    if (turnOf(state) === null) return false;
    ({ state } = playStep(game, state, { seat: event.by, move, seed: match.seed, ply }));
  }
  return turnOf(state) !== null;
}

export function ReplayScreen({ kit, match, isBrought = false, ...shown }: ReplayProps) {
  const { game, t } = kit;
  const seat = shown.seat ?? 0;
  const table = useMemo(() => new ReplayTable(shown.id, match, shown.names, seat), [match]);
  const whole = useMemo(() => ({ ...table.finished, seats: [seat] }), [table]);
  const show = useCallback((ply: number | null) => table.goTo(ply ?? table.last), [table]);
  const [isReviewing, setReviewing] = useState(
    location.search === IN_REVIEW && hasPart(game.id, 'judge') && table.last > 0,
  );
  const [isLeaving, setLeaving] = useState(false);
  const report = useReview(table, isReviewing, isBrought);

  const canPlayOn = !hasSecrets(game) && hasPart(game.id, 'computer');
  const playOn: ButtonProps = {
    icon: 'robot',
    label: t('history:playOn.button'),
    disabled: !isStillOn(kit, table),
    onClick() {
      table.pause();
      setLeaving(true);
    },
  };
  const exports = exportCommands(kit, {
    state: signal({ ...table.finished, finishedAt: shown.finishedAt }),
  });
  const controls = (
    <Transport table={table}>
      {hasPart(game.id, 'judge') && table.last > 0 && (
        <Button
          icon={isReviewing ? 'close' : 'bulb'}
          label={t('history:review')}
          appearance={isReviewing ? undefined : 'primary'}
          pressed={isReviewing}
          onClick={() => setReviewing(!isReviewing)}
        />
      )}
    </Transport>
  );
  return (
    <>
      <TableScreen
        kit={kit}
        table={table}
        players={shown.players}
        story={{ state: whole, steps: { ply: table.step, first: table.first, last: table.last, show } }}
        note={shown.note}
        commands={[shown.back, ...(canPlayOn ? [playOn] : []), ...exports]}
        afterwards={[]}
        status={statusOf(kit, table)}
        controls={controls}
        panel={
          isReviewing && <ReviewPanel kit={kit} table={table} seat={seat} report={report} playOn={playOn} />
        }
      />
      {isLeaving && (
        <PlayOnDialog
          kit={kit}
          table={table}
          level={shown.level ?? 'normal'}
          seat={shown.seat ?? turnOf(table.position) ?? seat}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}
