import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Spinner } from '../../platform/ui/Notice.js';
import { GoodNight } from './GoodNight.js';
import { told } from './ledger.js';
import { Timekeeper } from './timekeeper.js';
import { TimeWarning } from './TimeWarning.js';
import './child.css';

/** Lies around every page of a child, and puts the good-night screen in their place once time is up. */
export function ChildTime({ children }: { children: ComponentChildren }) {
  const keeper = useMemo(() => new Timekeeper(), []);
  useEffect(() => keeper.start(), [keeper]);
  const standing = keeper.standing.value;
  if (!standing || (!told() && keeper.host.current.status === 'loading')) return <Spinner />;
  return (
    <>
      {standing.phase === 'resting' ? <GoodNight standing={standing} onChange={keeper.tick} /> : children}
      <TimeWarning {...standing} />
    </>
  );
}
