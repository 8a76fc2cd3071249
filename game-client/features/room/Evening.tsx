import type { ComponentChildren } from 'preact';
import { lazyPage } from '../../platform/ui/lazy.js';
import { VisitorCard } from './Cards.js';
import type { InRoom } from './live-room.js';
import { Podium } from './Podium.js';
import { FloatingReactions } from './Reactions.js';
import './room.css';

const RoundScreen = lazyPage(async () => (await import('./RoundScreen.js')).RoundScreen);

interface EveningProps extends InRoom {
  readonly aside: ComponentChildren;
  /** What the device shows between games. */
  readonly children: ComponentChildren;
}

/** Turns a device to whatever the room is doing. */
export function Evening({ aside, children, ...inRoom }: EveningProps) {
  const { live, room } = inRoom;
  const round = live.shownRound;
  return (
    <>
      <VisitorCard {...inRoom} />
      {round ? (
        <RoundScreen key={round.number} {...inRoom} round={round} aside={aside} />
      ) : room.podium ? (
        <Podium {...inRoom} />
      ) : (
        children
      )}
      <FloatingReactions live={live} />
    </>
  );
}
