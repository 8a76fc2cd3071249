import { useMemo, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { Level } from '../../../engine/turns/computer.js';
import { hasSecrets, turnOf, type Seat } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import { endUnder } from '../../../engine/turns/notation/rule-draws.js';
import { analysisPath } from '../../platform/routes.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { notify } from '../../platform/ui/notify.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import type { EngineAccess } from '../../shell/table/unfinished-matches.js';
import { PlayOnDialog } from './PlayOnDialog.js';

/** The commands that take the position on the board elsewhere, and the dialog that one of them opens. */
export function useWaysOn(
  kit: Kit,
  table: ReplayTable,
  seat: Seat | null,
  level: Level,
  accessAt: EngineAccess,
) {
  const { game, t } = kit;
  const { match } = table;
  const [isAsking, setAsking] = useState(false);
  const end = useMemo(() => (table.game === game ? Infinity : endUnder(game, match)), [table]);
  const commands: ButtonProps[] = [];
  if (hasPart(game.id, 'judge')) {
    const analyse = () => {
      const { names, seats } = table.state.value;
      const moves = match.plies.map(({ move }) => move);
      const origin = { options: match.options, seat: seats[0], names, isBrought: table.game !== game };
      navigate(analysisPath(game.id), { state: { ...origin, moves, ply: table.step } });
    };
    commands.push({ icon: 'lens', label: t('analyse'), onClick: analyse });
  }
  if (!hasSecrets(game) && hasPart(game.id, 'computer')) {
    const access = accessAt(table.positions.slice(0, table.step + 1));
    commands.push({
      icon: 'robot',
      label: t('history:playOn.button'),
      disabled: table.step >= end || turnOf(table.position) === null || access === 'pending',
      onClick() {
        table.goTo(table.step);
        if (access === 'refused') notify(t('history:unfinishedMatch'));
        else setAsking(true);
      },
    });
  }
  const dialog = isAsking && (
    <PlayOnDialog
      kit={kit}
      line={{ ...match, plies: match.plies.slice(0, table.step) }}
      level={level}
      seat={seat ?? turnOf(table.position) ?? 0}
      onClose={() => setAsking(false)}
    />
  );
  return { commands, dialog };
}
