import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { type GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { hasPart } from '../../../engine/turns/games.js';
import { openMatch } from '../../../engine/turns/referee.js';
import { seatsOf } from '../../../engine/turns/seats.js';
import { newKey } from '../../platform/net/keys.js';
import { analysisPath } from '../../platform/routes.js';
import { memberKey } from '../../platform/session/session.js';
import { readChoices } from '../../platform/storage/storage.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { lazyPage } from '../../platform/ui/lazy.js';
import { formChoicesName } from '../../shell/play/choices.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { characterOf, skillName } from '../../shell/table/names.js';
import { previewTable } from '../../shell/table/preview-table.js';
import type { LocalGame } from '../../shell/table/save-format.js';
import { addSave, readFirst, readSave, savesOf, type SavedGame } from '../../shell/table/saves.js';
import { tacticsButton } from '../puzzles/tactics-button.js';
import { GameForm, type LocalSetup } from './GameForm.js';
import { localPlayers, namesAt } from './local-players.js';
import { skillOf } from './skill.js';
import { useSavedGame } from './useSavedGame.js';

const LearningScreen = lazyPage(
  async () => (await import('../learning-game/LearningScreen.js')).LearningScreen,
  'learning',
);

const chosenOptions = (game: GameDefinition): object =>
  optionsFrom(game, readChoices(memberKey(formChoicesName(game.id))));

/** A learner's questions must not cost time. */
const untimed = (game: GameDefinition, options: object) =>
  game.parseOptions({ ...options, clock: undefined });

function newSave(
  game: GameDefinition,
  { computers, skill, sitters, learning, ...setup }: LocalSetup,
): SavedGame {
  const options = learning ? untimed(game, setup.options) : setup.options;
  const match = openMatch(game, options, newKey(), Date.now(), computers);
  // The computer names its version with its first move.
  const computer = skill && { ...skill, version: 0 };
  // Marked as hinted too, so that it stays unrated on a page that knows no learning games.
  return addSave({ key: newKey(), match, computer, sitters, hinted: learning, learning }, Date.now());
}

/** What `?learning` opens: an unfinished learning game by the chosen rules, or else a new game against the beginner. */
function gentleGame(game: GameDefinition): SavedGame {
  const options = untimed(game, chosenOptions(game));
  const unfinished = savesOf(game, false).flatMap((save) => (!save.closed && readSave(game, save)) || []);
  const learning = hasPart(game.id, 'dangers') || undefined;
  return (
    unfinished.find(
      (saved) => saved.learning && JSON.stringify(saved.match.options) === JSON.stringify(options),
    ) ??
    newSave(game, { options, computers: seatsOf(options).slice(1), skill: { level: 'beginner' }, learning })
  );
}

const asksForGentleGame = ({ id }: GameDefinition): boolean =>
  new URLSearchParams(location.search).has('learning') && hasPart(id, 'computer');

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
  } = useSavedGame(kit, { usual: () => (asksForGentleGame(game) ? gentleGame(game) : latestGame(game)) });
  const [formOpen, setFormOpen] = useState(local === null);
  useLayoutEffect(() => setFormOpen(local === null), [local?.key]);
  const [previewed, setPreviewed] = useState(() => chosenOptions(game));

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

  const start = (setup: LocalSetup) => {
    show(newSave(game, setup));
    setFormOpen(false);
  };
  const newGame: ButtonProps = { icon: 'plus', label: t('newGame'), onClick: () => setFormOpen(true) };
  const playAgain = ({ match, computer, sitters, learning }: LocalGame): ButtonProps => {
    // Worked out on the click, since the result has moved the strength after this page was drawn.
    const skill = () => computer && skillOf(game.id, characterOf(computer), computer.strength);
    return {
      icon: 'restart',
      label: t('playAgain'),
      onClick: () =>
        start({ options: match.options, computers: match.computers, skill: skill(), sitters, learning }),
    };
  };

  const analyse: ButtonProps = {
    icon: 'lens',
    label: t('analysisBoard'),
    onClick: () => navigate(analysisPath(game.id)),
  };

  const table = playing ?? preview;
  const Screen = local?.learning ? LearningScreen : TableScreen;
  return (
    <>
      <Screen
        key={table.id}
        kit={kit}
        table={table}
        players={local ? localPlayers(local) : []}
        note={local?.computer ? skillName(local.computer) : undefined}
        commands={[
          newGame,
          unfinished,
          ...tacticsButton(game.id),
          ...(hasPart(game.id, 'judge') ? [analyse] : []),
        ]}
        afterwards={local ? [playAgain(local), newGame] : [newGame]}
      />
      {formOpen && (
        <GameForm kit={kit} onStart={start} onOptions={setPreviewed} onClose={() => setFormOpen(false)} />
      )}
      {dialogs}
    </>
  );
}
