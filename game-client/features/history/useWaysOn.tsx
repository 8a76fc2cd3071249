import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../../../engine/turns/computer.js';
import { hasSecrets, turnOf, type GameDefinition, type Seat } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import type { Match } from '../../../engine/turns/match.js';
import { playStep } from '../../../engine/turns/step.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import { PlayOnDialog } from './PlayOnDialog.js';

/** After how many plies our own rules end a game, which is sooner where its players had to claim a draw. */
function endUnder(game: GameDefinition, { options, seed, plies }: Match): number {
  let state = game.createGame(options, seed);
  for (const [ply, { move, event }] of plies.entries()) {
    if (turnOf(state) === null) return ply;
    ({ state } = playStep(game, state, { seat: event.by, move, seed, ply }));
  }
  return turnOf(state) === null ? plies.length : Infinity;
}

/** The commands that take the position on the board elsewhere, and the dialog that one of them opens. */
export function useWaysOn(kit: Kit, table: ReplayTable, seat: Seat | null, level: Level) {
  const { game, t } = kit;
  const [isAsking, setAsking] = useState(false);
  const end = useMemo(() => (table.game === game ? Infinity : endUnder(game, table.match)), [table]);
  const commands: ButtonProps[] = [];
  if (!hasSecrets(game) && hasPart(game.id, 'computer')) {
    commands.push({
      icon: 'robot',
      label: t('history:playOn.button'),
      disabled: table.step >= end || turnOf(table.position) === null,
      onClick() {
        table.goTo(table.step);
        setAsking(true);
      },
    });
  }
  const dialog = isAsking && (
    <PlayOnDialog
      kit={kit}
      table={table}
      level={level}
      seat={seat ?? turnOf(table.position) ?? 0}
      onClose={() => setAsking(false)}
    />
  );
  return { commands, dialog };
}
