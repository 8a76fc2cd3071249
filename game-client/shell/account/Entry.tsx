import './household.css';
import type { ComponentChildren } from 'preact';

interface EntryProps {
  readonly picture: ComponentChildren;
  readonly name: string;
  readonly facts: readonly (string | false | null)[];
  /** Its buttons. */
  readonly children?: ComponentChildren;
}

/** A member, a device or a link in a list of the class `entries`. */
export function Entry({ picture, name, facts, children }: EntryProps) {
  return (
    <li class="entry">
      {picture}
      <span class="entry-words">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </span>
      <div class="button-row" role="group" aria-label={name}>
        {children}
      </div>
    </li>
  );
}
