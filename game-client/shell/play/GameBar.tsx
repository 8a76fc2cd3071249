import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { navigate } from 'wouter-preact/use-browser-location';
import type { HelpPage } from '../../../scenes/stage/help.js';
import { LOBBY } from '../../platform/routes.js';
import { waiting } from '../../platform/sync/waiting.js';
import { Badge } from '../../platform/ui/Badge.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { gameName, t } from '../../platform/words/words.js';
import { OfflineNote } from '../chrome/OfflineNote.js';
import { useTitle } from '../chrome/Page.js';
import { SoundSwitch } from '../chrome/SoundSwitch.js';
import { listen } from '../input/controls.js';
import { fullScreenButton } from './full-screen.js';
import { HowToPlay } from './HowToPlay.js';
import { useOnScreen } from './on-screen.js';
import './play.css';

interface GameBarProps {
  readonly game: string;
  readonly subtitle?: string;
  readonly help: readonly HelpPage[];
  /** The page's own entries in the menu. */
  readonly commands?: readonly ButtonProps[];
  /** Shown in the menu under its entries. */
  readonly settings?: ComponentChildren;
  /** The match on screen, which the badge does not count. */
  readonly matchId?: string;
  /** The id of the match, run or puzzle, while it is being played. */
  readonly inHand?: string;
  /** The menu or the help has opened or closed: the moment to pause. */
  readonly onCovered?: (covered: boolean) => void;
}

type Cover = 'menu' | 'help';
type Open = (cover: Cover) => void;

const helpButton = (open: Open): ButtonProps => ({
  icon: 'help',
  label: t('howTo.title'),
  onClick: () => open('help'),
});

/** Its props stay the same from move to move and it reads a signal, so a move does not render it again. */
function BarContents({
  game,
  subtitle,
  matchId,
  onOpen,
}: Pick<GameBarProps, 'game' | 'subtitle' | 'matchId'> & { onOpen: Open }) {
  const name = gameName(game);
  useTitle(name);
  return (
    <>
      <Link class="button quiet bare" href={LOBBY} title={t('allGames')}>
        <Icon name="back" />
        <span class="visually-hidden">{t('allGames')}</span>
        <Badge count={[...waiting.value].filter((id) => id !== matchId).length} />
      </Link>
      <h1>
        <span>{name}</span> <OfflineNote inBar />
        {subtitle && <small>{subtitle}</small>}
      </h1>
      <Button {...helpButton(onOpen)} appearance="icon" />
      <SoundSwitch />
      <Button appearance="icon" icon="menu" label={t('menu')} onClick={() => onOpen('menu')} />
    </>
  );
}

interface MenuProps {
  readonly commands: readonly ButtonProps[];
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function Menu({ commands, onClose, children }: MenuProps) {
  const leave: ButtonProps = { icon: 'games', label: t('allGames'), onClick: () => navigate(LOBBY) };
  const entries = [...commands, fullScreenButton(), leave].filter((entry) => entry !== null);
  const choose = (entry: ButtonProps) => () => {
    onClose();
    entry.onClick?.();
  };
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div class="menu-list">
        <Button appearance="primary" icon="play" label={t('resume')} start onClick={onClose} />
        {entries.map((entry) => (
          <Button key={entry.label} {...entry} onClick={choose(entry)} />
        ))}
      </div>
      {children}
    </Dialog>
  );
}

/** The bar of every game page, with its menu. Back and Start open the menu when no scene wants them. */
export function GameBar({
  game,
  subtitle,
  help,
  commands = [],
  settings,
  matchId,
  inHand,
  onCovered,
}: GameBarProps) {
  const [open, setOpen] = useState<Cover | null>(null);
  const close = () => setOpen(null);
  useOnScreen(game, inHand);
  useEffect(() => onCovered?.(open !== null), [open !== null]);
  useEffect(
    () =>
      listen(
        ({ action, phase }) => {
          if (action !== 'back' && action !== 'menu') return false;
          if (phase === 'press') setOpen('menu');
          return true;
        },
        { last: true },
      ),
    [],
  );

  return (
    <header class="game-bar" data-match={matchId}>
      <BarContents game={game} subtitle={subtitle} matchId={matchId} onOpen={setOpen} />
      {open === 'help' && <HowToPlay game={game} pages={help} onClose={close} />}
      {open === 'menu' && (
        <Menu commands={[...commands, helpButton(setOpen)]} onClose={close}>
          {settings}
        </Menu>
      )}
    </header>
  );
}
