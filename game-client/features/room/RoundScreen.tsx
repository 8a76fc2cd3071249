import { useEffect, useMemo, useState } from 'preact/hooks';
import type { MatchDetail } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { currentUser } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { lazyPage } from '../../platform/ui/lazy.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { OnlineTable } from '../../shell/table/online-table.js';
import { loadMatch } from '../big-screen/load-match.js';
import { OnlookerScreen } from '../big-screen/OnlookerScreen.js';
import { RaceBoard } from './RaceBoard.js';
import type { InRound, RoundCommands } from './round.js';
import { t } from './words.js';
import '../big-screen/big-screen.css';

/** How long the TV shows a result before it goes back to its home: time for a gallery of pictures, too. */
const RESULT_MS = 30_000;

const RaceScreen = lazyPage(async () => (await import('./RaceScreen.js')).RaceScreen, 'arcade');

function Seated({ kit, detail, commands, afterwards }: RoundCommands & { kit: Kit; detail: MatchDetail }) {
  const table = useMemo(() => new OnlineTable(kit.game, detail, currentUser().id), [detail]);
  useEffect(() => table.open(), [table]);
  return (
    <TableScreen
      kit={kit}
      table={table}
      players={table.match.value.players}
      commands={commands}
      afterwards={afterwards}
    />
  );
}

function Match({
  live,
  round,
  aside,
  matchId,
  commands,
  afterwards,
}: InRound & RoundCommands & { matchId: string }) {
  const isSeated = live.ownId !== null && round.people.includes(live.ownId);
  // Nobody may be holding the device, so any failure is tried again.
  const loaded = useLoaded(() => loadMatch({ id: matchId, game: round.game }, !isSeated), [], {
    retryIf: () => true,
  });
  if (loaded.status === 'loading') return <Spinner />;
  if (loaded.status === 'failed') return <Failure error={loaded.error} retry={loaded.reload} />;
  if (isSeated) return <Seated {...loaded.value} commands={commands} afterwards={afterwards} />;
  const footer = round.ranks ? (
    <div class="button-row round-over">
      {afterwards.map((button, index) => (
        <Button
          key={button.label}
          {...button}
          start={index === 0}
          appearance={index ? undefined : 'primary'}
        />
      ))}
    </div>
  ) : (
    aside
  );
  return <OnlookerScreen {...loaded.value} commands={commands} footer={footer} />;
}

/** The room's game as this device has a part in it: a hand, a controller, or a view of the table. */
export function RoundScreen(props: InRound) {
  const { live, room, round } = props;
  const { code } = room;
  const [stopping, setStopping] = useState(false);
  const isOver = round.ranks !== null;
  useEffect(() => {
    const timer = isOver && live.isScreen ? setTimeout(live.leaveRound, RESULT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver]);

  const stop: ButtonProps = { icon: 'close', label: t('round.stop'), onClick: () => setStopping(true) };
  const back: ButtonProps = { icon: 'tv', label: t('round.back'), onClick: live.leaveRound };
  const own = { commands: isOver ? [back] : [stop], afterwards: isOver ? [back] : [] };
  const ownRun = live.ownId === null ? undefined : round.race?.runs[round.people.indexOf(live.ownId)];
  return (
    <>
      {round.matchId && <Match {...props} {...own} matchId={round.matchId} />}
      {round.race &&
        (ownRun && !ownRun.finished ? (
          <RaceScreen {...props} {...own} race={round.race} />
        ) : (
          <RaceBoard {...props} {...own} race={round.race} />
        ))}
      {stopping && !isOver && (
        <Confirm
          title={t('round.stop')}
          text={t('round.stopText')}
          confirm={t('round.stopConfirm')}
          onConfirm={() => live.act(api('POST /rooms/:code/stop', { code }))}
          onClose={() => setStopping(false)}
        />
      )}
    </>
  );
}
