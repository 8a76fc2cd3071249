import { Link } from 'wouter-preact';
import picture from '../../../assets/art/lessons/path.svg';
import { findGame } from '../../../scenes/registry.js';
import { lessonsPath } from '../../platform/routes.js';
import { isGuest } from '../../platform/session/session.js';
import { Icon } from '../../platform/ui/Icon.js';
import './lessons-link.css';

/** The way to a game's lessons, under the same picture as in the lobby. A guest has none. */
export function LessonsLink({ game, label }: { game: string; label: string }) {
  const entry = findGame(game);
  const href = lessonsPath(game);
  if (entry?.kind !== 'turns' || !entry.course || isGuest() || location.pathname === href) return null;
  return (
    <Link class="lessons-link" href={href}>
      <img src={picture} alt="" />
      <b>{label}</b>
      <Icon name="forward" />
    </Link>
  );
}
