import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import type { Face } from '../../platform/ui/Avatar.js';
import { RowPicture } from '../../shell/table/RowPicture.js';

interface TodayCardProps {
  readonly href: string;
  readonly game: string;
  readonly face?: Face | null | undefined;
  readonly title: string;
  readonly text: string | undefined;
  readonly note: ComponentChildren;
  /** Marks over the picture. */
  readonly children?: ComponentChildren;
}

/** One tap from the lobby to a board. */
export function TodayCard({ href, game, face, title, text, note, children }: TodayCardProps) {
  return (
    <Link class="today-card" href={href}>
      <RowPicture game={game} opponent={face} />
      <span class="today-words">
        <b>
          <bdi>{title}</bdi>
        </b>{' '}
        <span>{text}</span> <small>{note}</small>
      </span>
      {children}
    </Link>
  );
}
