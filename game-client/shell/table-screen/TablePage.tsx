import type { ComponentChildren } from 'preact';
import { isDark } from '../../platform/session/theme.js';
import type { TableState } from '../table/table.js';
import type { Kit } from './kit.js';
import './table.css';
import './players.css';
import './comms.css';
import './result.css';

interface TablePageProps {
  readonly kit: Kit;
  readonly phase: TableState['phase'];
  readonly showsResult: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The page of a turn game, in the game's own material. */
export function TablePage({
  kit: { look },
  phase,
  showsResult,
  class: className = '',
  children,
}: TablePageProps) {
  return (
    <main
      class={`game-page table ${className}`}
      data-shape={look.shape}
      data-shows-seats={look.showsSeats}
      data-phase={phase}
      data-result={showsResult}
    >
      <div class="table-layout" style={(isDark.value && look.darkSkin) || look.skin}>
        {children}
      </div>
    </main>
  );
}
