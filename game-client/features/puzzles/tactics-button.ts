import { navigate } from 'wouter-preact/use-browser-location';
import { gamePath } from '../../platform/routes.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { t } from '../../platform/words/words.js';
import { usualTactics } from './tactics-entries.js';

/** The way to a game's tactics, if it has any. */
export function tacticsButton(game: string): ButtonProps[] {
  const id = usualTactics(game)?.id;
  return id ? [{ icon: 'target', label: t('catalog:tactics'), onClick: () => navigate(gamePath(id)) }] : [];
}
