import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { currentUser } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from './course-kit.js';
import type { LessonPlay } from './lesson-play.js';
import { Picture } from './Pictures.js';

interface PictureButtonProps {
  readonly name: 'path' | 'again' | 'show' | 'try' | 'next';
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function PictureButton({ name, onClick, children }: PictureButtonProps) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void (name === 'next' && button.current?.focus()), [name]);
  const label = t(`buttons.${name}`);
  return (
    <button
      ref={button}
      type="button"
      class={`button lesson-${name}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** The big one: my turn, show me, or go on. It is one element throughout, so it keeps a gamepad's focus. */
export function MainButton({ play, next }: { play: LessonPlay; next: string }) {
  switch (play.mode.value) {
    case 'watching':
      return (
        <PictureButton name="try" onClick={() => play.skip()}>
          <Avatar {...currentUser()} />
          <Icon name="play" />
        </PictureButton>
      );
    case 'won':
      return (
        <PictureButton name="next" onClick={() => navigate(next, { replace: true })}>
          <Picture name="rocket" />
          <Icon name="forward" />
        </PictureButton>
      );
    default:
      return (
        <PictureButton name="show" onClick={() => play.demonstrate()}>
          <Picture name="hand" />
        </PictureButton>
      );
  }
}
