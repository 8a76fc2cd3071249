import { computed } from '@preact/signals';
import type { Position } from '../../../engine/turns/contract.js';
import { hungBy, type Dangers, type Threat } from '../../../engine/turns/learning/dangers.js';
import { DraftMove } from '../../shell/table/draft-move.js';
import type { Table } from '../../shell/table/table.js';

/** A threat, with the position in which its places are meant. */
export interface Warning {
  readonly threat: Threat;
  readonly view: Position;
}

const keyOf = ({ kind, victims, helpers = [] }: Threat): string => [kind, ...victims, ...helpers].join(' ');

/** Watches a table for its learner: what is in danger, and which moves to ask about. */
export class Coach {
  readonly draft: DraftMove;

  /** What the move that is being asked about would allow. */
  readonly doubt = computed((): Warning | null => {
    const { step } = this.draft;
    const threat = step && this.threatAfter(step.move);
    return threat ? { threat, view: step.state } : null;
  });

  /** The position that the learner is to move in. */
  private readonly due = computed(() => {
    const { view, mover } = this.table.state.value;
    return mover === null ? null : view;
  });

  readonly warnings = computed((): Warning[] => {
    const view = this.due.value;
    return view ? this.dangers.threatsIn(view).map((threat) => ({ threat, view })) : [];
  });

  /** The threats that the learner has chosen to allow. A gentle opponent may overlook one for many moves. */
  private allowed: readonly string[] = [];

  constructor(
    private readonly table: Table,
    private readonly dangers: Dangers,
  ) {
    this.draft = new DraftMove(table, (move) => this.threatAfter(move) !== null);
  }

  answer(isWanted: boolean): void {
    const threat = this.doubt.peek()?.threat;
    if (isWanted && threat) this.allowed = [...this.allowed, keyOf(threat)];
    this.draft.answer(isWanted);
  }

  private threatAfter(move: object): Threat | null {
    const view = this.due.value;
    const threat = view && hungBy(this.table.game, this.dangers, view, move);
    if (!threat) return null;
    const key = keyOf(threat);
    const standsAlready = this.warnings.value.some((warning) => keyOf(warning.threat) === key);
    return standsAlready && this.allowed.includes(key) ? null : threat;
  }
}
