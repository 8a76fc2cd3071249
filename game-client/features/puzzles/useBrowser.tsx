import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isGuest } from '../../platform/session/session.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { useShelfDialog } from '../../shell/shelf/useShelfDialog.js';
import type { ActivePuzzle } from './active-puzzle.js';
import { addressOfSave, type PuzzleAddress } from './addresses.js';
import { Browser, type Tab } from './Browser.js';
import type { Kit } from './kit.js';

/** The ways from one puzzle to the others: the browser's tabs and the shelf, with the buttons that open them. */
export function useBrowser(kit: Kit, activePuzzle: ActivePuzzle, go: (address: PuzzleAddress) => void) {
  const { game, t } = kit;
  const [tab, browse] = useState<Tab | null>(null);
  const leaveFor = (address: PuzzleAddress) => {
    browse(null);
    go(address);
  };
  const shelf = useShelfDialog({
    game: game.id,
    holder: activePuzzle.workStore,
    onOpen(save) {
      const address = save.game === game.id ? addressOfSave(game, save) : undefined;
      if (address) leaveFor(address);
      return address !== undefined;
    },
  });
  const levels: ButtonProps = { icon: 'list', label: t('tabs.levels'), onClick: () => browse('levels') };
  const family: ButtonProps = { icon: 'trophy', label: t('board.title'), onClick: () => browse('family') };
  const boards: ButtonProps[] = [
    { icon: 'calendar', label: t('daily.title'), onClick: () => browse('daily') },
    ...(isGuest() ? [] : [family]),
  ];
  const dialogs = (levelsTab: ComponentChildren) => (
    <>
      {tab && (
        <Browser
          kit={kit}
          tab={tab}
          current={activePuzzle.address}
          levels={levelsTab}
          onTab={browse}
          go={leaveFor}
          onClose={() => browse(null)}
        />
      )}
      {shelf.dialog}
    </>
  );
  return { browse, go: leaveFor, levels, boards, shelf: shelf.command, dialogs };
}
