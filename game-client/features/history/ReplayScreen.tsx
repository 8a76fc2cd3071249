import { signal } from '@preact/signals';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { hasSecrets, turnOf } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import type { Match } from '../../../engine/turns/match.js';
import type { RecordDetail } from '../../../host/wire/index.js';
import { HISTORY, IN_REVIEW } from '../../platform/routes.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { exportCommands } from '../../shell/table-screen/commands.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { finishReason, headline, resultOf } from '../../shell/table-screen/wording.js';
import { ReplayTable } from '../../shell/table/replay-table.js';
import { placeIn } from './move-number.js';
import { PlayOnDialog } from './PlayOnDialog.js';
import { isNameless, namesIn, playersIn, seatIn, skillIn } from './records.js';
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

/** A row of My games leaves its list's filter with the page that it opens. */
function listAddress(): string {
  const filter: unknown = history.state;
  return HISTORY + (typeof filter === 'string' ? filter : '');
}

export function ReplayScreen({ kit, record, match }: { kit: Kit; record: RecordDetail; match: Match }) {
  const { game, t } = kit;
  const seat = seatIn(record);
  const isShared = isNameless(record);
  const table = useMemo(() => {
    const names = namesIn(record, (side) => t(`sides.${side}`), []);
    return new ReplayTable(record.id, match, names, seat);
  }, [match]);
  const whole = useMemo(() => ({ ...table.finished, seats: [seat] }), [table]);
  const show = useCallback((ply: number | null) => table.goTo(ply ?? table.last), [table]);
  const [isReviewing, setReviewing] = useState(
    location.search === IN_REVIEW && hasPart(game.id, 'judge') && table.last > 0,
  );
  const [isLeaving, setLeaving] = useState(false);
  const report = useReview(table, isReviewing);

  const canPlayOn = !hasSecrets(game) && hasPart(game.id, 'computer');
  const turn = turnOf(table.position);
  const playOn: ButtonProps = {
    icon: 'robot',
    label: t('history:playOn.button'),
    disabled: turn === null,
    onClick() {
      table.pause();
      setLeaving(true);
    },
  };
  const myGames: ButtonProps = {
    icon: 'list',
    label: t('tabs.history'),
    onClick: () => navigate(listAddress()),
  };
  const exports = exportCommands(kit, {
    state: signal({ ...table.finished, finishedAt: record.finishedAt }),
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
        players={playersIn(record)}
        story={{ state: whole, steps: { ply: table.step, first: table.first, last: table.last, show } }}
        note={skillIn(record)}
        commands={[myGames, ...(canPlayOn ? [playOn] : []), ...exports]}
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
          level={record.level ?? 'normal'}
          seat={isShared ? (turn ?? seat) : seat}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}
