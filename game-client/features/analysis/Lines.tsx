import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Analysis } from './analysis.js';
import { MoveName } from './MoveName.js';
import { lineAfter, type MoveNode } from './move-tree.js';

/** The moves as a book prints them: each side line is set in, under the move that it replaces. */
export function Lines({ kit, analysis }: { kit: Kit; analysis: Analysis }) {
  const { node: shown, tree, origin } = analysis;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector('[aria-current="true"]');
    if (current) current.scrollIntoView({ block: 'nearest' });
    else list.current?.scrollTo(0, 0);
  }, [analysis.cursor.value]);

  const before = kit.game.pliesBefore?.(origin.options) ?? 0;
  const lineFrom = (first: MoveNode): ComponentChildren[] => {
    let leads = true;
    return [first, ...lineAfter(first)].flatMap((node) => {
      const [main, ...others] = node.parent.children;
      const sideLines = node === main ? others : [];
      const move = (
        <button
          type="button"
          class="move"
          tabIndex={-1}
          aria-current={node === shown}
          onClick={() => analysis.show(node)}
        >
          <MoveName kit={kit} event={node.event} after={before + node.ply - 1} leads={leads} />
        </button>
      );
      leads = sideLines.length > 0;
      return [move, ...sideLines.map((other) => <div class="side-line">{lineFrom(other)}</div>)];
    });
  };
  const [first] = tree.root.children;
  return (
    <div class="lines" ref={list} role="group" aria-label={kit.t('analysis:lines')} tabIndex={0} data-start>
      {first ? <div dir="ltr">{lineFrom(first)}</div> : <p>{kit.t('analysis:noMoves')}</p>}
    </div>
  );
}
