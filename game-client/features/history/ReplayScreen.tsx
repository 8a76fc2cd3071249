import { signal } from '@preact/signals';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import type { Level } from '../../../engine/turns/computer.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import type { Match } from '../../../engine/turns/match.js';
import { IN_REVIEW } from '../../platform/routes.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { notify } from '../../platform/ui/notify.js';
import { exportCommands } from '../../shell/table-screen/commands.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Seating } from '../../shell/table-screen/Players.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { useOpeningName } from '../../shell/table-screen/useOpeningName.js';
import { finishReason, headline, resultOf } from '../../shell/table-screen/wording.js';
import { ReplayTable } from '../../shell/table/replay-table.js';
import { useEngineAccess } from '../../shell/table/unfinished-matches.js';
import { moveNumberIn, placeIn } from './move-number.js';
import { Reviewer } from './reviewer.js';
import { ReviewPanel } from './ReviewPanel.js';
import { Study } from './study.js';
import { Transport } from './Transport.js';
import { useWaysOn } from './useWaysOn.js';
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
  /** The member played `seat` themselves, and is not looking at another's game. */
  readonly isOwn?: boolean;
  /** Leads to the list that it came from. */
  readonly back: ButtonProps;
}

export function ReplayScreen({ kit, match, ...shown }: ReplayProps) {
  const { game, t } = kit;
  const seat = shown.seat ?? 0;
  const table = useMemo(() => new ReplayTable(shown.id, match, shown.names, seat), [match]);
  const whole = useMemo(() => ({ ...table.finished, seats: [seat] }), [table]);
  const show = useCallback((ply: number | null) => table.goTo(ply ?? table.last), [table]);
  const [wantsReview, setReviewing] = useState(
    location.search === IN_REVIEW && hasPart(game.id, 'judge') && table.last > 0,
  );
  // A game of the history is over, but one that is brought in may be a copy of a match that is not.
  const accessAt = useEngineAccess(game, match.game !== game);
  const access = useMemo(() => accessAt(table.positions), [table, accessAt]);
  const isReviewing = wantsReview && access === 'given';
  useEffect(() => {
    if (!wantsReview || access !== 'refused') return;
    notify(t('history:unfinishedMatch'));
    setReviewing(false);
  }, [wantsReview, access]);
  const reviewer = useMemo(
    () => new Reviewer({ match, ownSeat: shown.isOwn ? shown.seat : null, isBrought: match.game !== game }),
    [match],
  );
  const study = useMemo(() => new Study(table, (slip, move) => reviewer.weigh(slip, move)), [table]);
  useEffect(() => (isReviewing ? reviewer.start() : study.leave()), [reviewer, isReviewing]);
  const isOffGame = (study.branch.value?.steps.length ?? 0) > 0;
  const opening = useOpeningName(game.id, table.positions.slice(0, table.step + 1));
  const waysOn = useWaysOn(kit, table, shown.seat, shown.level ?? 'normal', accessAt);
  const exports = exportCommands(kit, {
    state: signal({ ...table.finished, finishedAt: shown.finishedAt }),
  });
  const controls = (
    <Transport table={table} track={study.branch.value ? study : table}>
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
        commands={[shown.back, ...waysOn.commands, ...exports]}
        afterwards={[]}
        status={
          isOffGame
            ? t('history:study.status', { number: moveNumberIn(match, table.step + 1) })
            : statusOf(kit, table)
        }
        caption={opening}
        facing={study.branch.value?.facing}
        controls={controls}
        panel={
          isReviewing && (
            <ReviewPanel
              {...{ kit, table, study, seat, opening }}
              progress={reviewer.progress.value}
              waysOn={waysOn.commands}
            />
          )
        }
      />
      {waysOn.dialog}
    </>
  );
}
