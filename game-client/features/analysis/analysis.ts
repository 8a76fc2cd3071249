import { batch, signal, type Signal } from '@preact/signals';
import { asInteger, asObject } from '../../../engine/core/parse.js';
import type { Position } from '../../../engine/turns/contract.js';
import { SequenceError } from '../../../engine/turns/match.js';
import { withoutRuleDraws } from '../../../engine/turns/notation/rule-draws.js';
import { SIDES } from '../../../engine/turns/two-seats.js';
import { notify } from '../../platform/ui/notify.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { FreeTable } from '../../shell/table/free-table.js';
import { isMove, MOST_TREE_MOVES, MoveTree, pathTo, type TreeNode } from './move-tree.js';
import { parseOrigin, type Origin } from './origin.js';

/** The lines that have been tried from one start, with one of their positions on the board. */
export class Analysis {
  readonly table: FreeTable;
  readonly tree: MoveTree;
  /** Set anew at every change, of the lines too. */
  readonly cursor: Signal<{ readonly node: TreeNode }>;

  constructor(
    private readonly kit: Pick<Kit, 'game' | 't'>,
    readonly origin: Origin,
  ) {
    const { game, t } = kit;
    const { options, seat, isBrought, names = SIDES.map((side) => t(`sides.${side}`)) } = origin;
    this.tree = new MoveTree(isBrought ? withoutRuleDraws(game) : game, options);
    this.cursor = signal({ node: this.tree.root });
    this.table = new FreeTable({
      id: 'analysis',
      game: this.tree.game,
      options,
      names,
      seat,
      alwaysSuggests: true,
      onMove: ({ move }) => {
        if (!this.play([move])) throw new SequenceError('not-playing', 'The analysis is full.');
      },
    });
  }

  /** Throws a `RuleError` for anything but what `stored` gave. */
  static restore(kit: Pick<Kit, 'game' | 't'>, stored: unknown): Analysis {
    const analysis = new Analysis(kit, parseOrigin(kit.game, stored));
    const { moves, shown } = asObject(stored, 'An analysis');
    const nodes = analysis.tree.restore(moves);
    analysis.show(nodes[asInteger(shown, 'The move shown', 0, nodes.length - 1)]);
    return analysis;
  }

  get node(): TreeNode {
    return this.cursor.value.node;
  }

  /** From the start to the one on the board. */
  get positions(): Position[] {
    return [this.tree.root, ...pathTo(this.node)].map(({ state }) => state);
  }

  get stored(): object {
    return { ...this.origin, ...this.tree.store(this.node) };
  }

  /** Where there is no such node, nothing changes. */
  show(node: TreeNode | undefined): void {
    if (!node) return;
    batch(() => {
      this.table.show(pathTo(node).map(({ move }) => move));
      this.cursor.value = { node };
    });
  }

  /** Goes on from the position on the board, and gives whether there was room for all the moves. */
  play(moves: readonly unknown[]): boolean {
    let { node } = this;
    const fits = moves.every((move) => {
      const next = this.tree.add(node, move);
      node = next ?? node;
      return next !== undefined;
    });
    this.show(node);
    if (!fits) notify(this.kit.t('analysis:full', { most: MOST_TREE_MOVES }));
    return fits;
  }

  promote(): void {
    this.tree.promote(this.node);
    this.show(this.node);
  }

  /** Takes away the move on the board, with all that follows it. */
  remove(): void {
    const { node } = this;
    if (!isMove(node)) return;
    this.tree.remove(node);
    this.show(node.parent);
  }
}
