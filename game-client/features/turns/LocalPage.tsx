import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { openMatch } from '../../../engine/turns/referee.js';
import { seatsOf } from '../../../engine/turns/seats.js';
import { newKey } from '../../platform/net/keys.js';
import { memberKey } from '../../platform/session/session.js';
import { readChoices } from '../../platform/storage/storage.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { characterOf, skillName } from '../../shell/table/names.js';
import { previewTable } from '../../shell/table/preview-table.js';
import type { LocalGame } from '../../shell/table/save-format.js';
import { addSave, readFirst, savesOf, type SavedGame } from '../../shell/table/saves.js';
import { formChoicesName, GameForm, type LocalSetup } from './GameForm.js';
import { localPlayers, namesAt } from './local-players.js';
import { skillOf } from './skill.js';
import { useSavedGame } from './useSavedGame.js';

/** The last played of the unfinished games, or else the last result. */
function latestGame(game: GameDefinition): SavedGame | null {
  const saves = savesOf(game, false).sort((a, b) => Number(a.closed) - Number(b.closed));
  return readFirst(game, saves);
}

/** A game's own page: one of its saves, or an empty board under the New game form. */
export function LocalPage({ kit }: { kit: Kit }) {
  const { game, t } = kit;
  const {
    local,
    table: playing,
    show,
    unfinished,
    dialogs,
  } = useSavedGame(kit, { usual: () => latestGame(game) });
  const [formOpen, setFormOpen] = useState(local === null);
  useLayoutEffect(() => setFormOpen(local === null), [local?.key]);
  const [previewed, setPreviewed] = useState(() =>
    optionsFrom(game, readChoices(memberKey(formChoicesName(game.id)))),
  );

  const preview = useMemo(
    () =>
      previewTable(
        game,
        previewed,
        namesAt(
          kit,
          seatsOf(previewed).map(() => null),
        ),
      ),
    [JSON.stringify(previewed)],
  );

  const start = ({ options, computers, skill, sitters }: LocalSetup) => {
    // The computer names its version with its first move.
    const computer = skill && { ...skill, version: 0 };
    const fresh = {
      key: newKey(),
      match: openMatch(game, options, newKey(), Date.now(), computers),
      computer,
      sitters,
    };
    show(addSave(fresh, Date.now()));
    setFormOpen(false);
  };
  const newGame: ButtonProps = { icon: 'plus', label: t('newGame'), onClick: () => setFormOpen(true) };
  const playAgain = ({ match, computer, sitters }: LocalGame): ButtonProps => {
    // Worked out on the click, since the result has moved the strength after this page was drawn.
    const skill = () => computer && skillOf(game.id, characterOf(computer), computer.strength);
    return {
      icon: 'restart',
      label: t('playAgain'),
      onClick: () => start({ options: match.options, computers: match.computers, skill: skill(), sitters }),
    };
  };

  const table = playing ?? preview;
  return (
    <>
      <TableScreen
        key={table.id}
        kit={kit}
        table={table}
        players={local ? localPlayers(local) : []}
        note={local?.computer ? skillName(local.computer) : undefined}
        commands={[newGame, unfinished]}
        afterwards={local ? [playAgain(local), newGame] : [newGame]}
      />
      {formOpen && (
        <GameForm kit={kit} onStart={start} onOptions={setPreviewed} onClose={() => setFormOpen(false)} />
      )}
      {dialogs}
    </>
  );
}
