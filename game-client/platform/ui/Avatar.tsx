import { useEffect } from 'preact/hooks';
import type { Character } from '../../../engine/turns/computer.js';
import type { AvatarName } from '../../../host/wire/index.js';
import { avatarOf, lookUpAvatar } from '../sync/avatars.js';
import { initialOf } from '../words/initial.js';

// Files of their own, so that a page fetches only the faces that it shows.
const drawings = import.meta.glob<string>('./{avatars,characters}/*.svg', {
  base: '../../../assets/art',
  query: '?no-inline',
  eager: true,
  import: 'default',
});

export const AVATAR_NAMES = Object.keys(drawings).flatMap(
  (path) => /avatars\/(\w+)/.exec(path)?.slice(1) ?? [],
) as AvatarName[];

const HUES = 360;

/** Each is an expression in a character's drawing. */
export type Mood = 'thinking' | 'pleased' | 'upset' | 'won' | 'lost';

/** A person or a computer. Any `Person` or `Player` from the host is one. */
export interface Face {
  readonly id: string;
  readonly name: string;
  readonly computer?: Character | undefined;
  /** A person who left their seat to the computer keeps their own face. */
  readonly left?: true | undefined;
  /** In place of the one that the session knows for this id. */
  readonly avatar?: AvatarName | undefined;
  readonly mood?: Mood | undefined;
  /** Marks somebody who has a page open now. Say so in words too, since the picture is hidden from screen readers. */
  readonly here?: boolean | undefined;
}

/** `<Avatar {...player} />`, 1.9em across. Someone with no picture, as a guest, has their initial on a colour. */
export function Avatar({ id, name, computer, left, avatar, mood, here }: Face) {
  const character = left ? undefined : computer;
  const picture = character
    ? `${drawings[`./characters/${character}.svg`]}#${mood ?? ''}`
    : drawings[`./avatars/${avatar ?? avatarOf(id)}.svg`];
  useEffect(() => void (picture ?? lookUpAvatar(id)), [id]);
  const hue = [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % HUES, 7);
  return (
    <span
      class="avatar"
      style={{ '--hue': hue }}
      data-character={character}
      data-mood={mood}
      data-here={here}
      aria-hidden="true"
    >
      {picture ? (
        <img loading={character ? undefined : 'lazy'} src={picture} alt="" draggable={false} />
      ) : (
        initialOf(name)
      )}
    </span>
  );
}
