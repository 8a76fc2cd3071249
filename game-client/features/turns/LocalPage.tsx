import { useEffect, useMemo, useState } from 'preact/hooks';
import { optionsFrom } from '../../../engine/turns/contract.js';
import { openMatch } from '../../../engine/turns/referee.js';
import { seatsOf } from '../../../engine/turns/seats.js';
import { newKey } from '../../platform/net/keys.js';
import { memberKey } from '../../platform/session/session.js';
import { readChoices } from '../../platform/storage/storage.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { LocalTable } from '../../shell/table/local-table.js';
import { characterOf, skillName } from '../../shell/table/names.js';
import { previewTable } from '../../shell/table/preview-table.js';
import type { LocalGame } from '../../shell/table/save-format.js';
import { readSave, saveKey, writeSave } from '../../shell/table/saves.js';
import { formChoicesName, GameForm, type LocalSetup } from './GameForm.js';
import { localPlayers, namesAt } from './local-players.js';
import { skillOf } from './skill.js';

/** A game's own page: the saved game on this device, or an empty board under the New game form. */
export function LocalPage({ kit }: { kit: Kit }) {
  const { game, t } = kit;
  const [local, setLocal] = useState(() => readSave(game));
  const [formOpen, setFormOpen] = useState(local === null);
  const [previewed, setPreviewed] = useState(() =>
    optionsFrom(game, readChoices(memberKey(formChoicesName(game.id)))),
  );

  const playing = useMemo(
    () => local && new LocalTable(local, namesAt(kit, localPlayers(local)), kit.look.computerPaceMs),
    [local],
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
  useEffect(() => playing?.open(), [playing]);
  // Two tabs on one game would otherwise each save over the other's moves.
  useEffect(() => {
    const followOtherTab = ({ key }: StorageEvent) => key === saveKey(game) && setLocal(readSave(game));
    window.addEventListener('storage', followOtherTab);
    return () => window.removeEventListener('storage', followOtherTab);
  }, []);

  const start = ({ options, computers, skill, sitters }: LocalSetup) => {
    // The computer names its version with its first move.
    const computer = skill && { ...skill, version: 0 };
    const fresh = {
      key: newKey(),
      match: openMatch(game, options, newKey(), Date.now(), computers),
      computer,
      sitters,
    };
    writeSave(fresh, Date.now());
    setLocal(fresh);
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
        commands={[newGame]}
        afterwards={local ? [playAgain(local), newGame] : [newGame]}
      />
      {formOpen && (
        <GameForm
          kit={kit}
          onStart={start}
          onOptions={setPreviewed}
          replacesGame={table.state.value.phase === 'playing'}
          onClose={() => setFormOpen(false)}
        />
      )}
    </>
  );
}
