import { expect, test } from '@jest/globals';
import { at } from '../../../engine/core/lists.js';
import { RuleError } from '../../../engine/core/rule-error.js';
import { chess } from '../../../engine/turns/chess/index.js';
import { gomoku } from '../../../engine/turns/gomoku/index.js';
import { lineAfter, MOST_TREE_MOVES, movesAfter, MoveTree, otherLineAt, pathTo } from './move-tree.js';
import type { MoveNode, TreeNode } from './move-tree.js';

function grow(tree: MoveTree, text: string): MoveNode {
  const end = text
    .split(' ')
    .reduce<TreeNode>(
      (node, move) => tree.add(node, { from: move.slice(0, 2), to: move.slice(2) }) ?? node,
      tree.root,
    );
  return at(pathTo(end), end.ply - 1);
}
const written = (nodes: readonly MoveNode[]) =>
  nodes.map(({ move }) => Object.values(move).join('')).join(' ');

test('side lines are walked, promoted a level at a time and deleted, and all of it is stored', () => {
  const tree = new MoveTree(chess, {});
  const main = grow(tree, 'e2e4 e7e5');
  const side = grow(tree, 'e2e4 c7c5 g1f3');
  const inner = grow(tree, 'e2e4 c7c5 c2c3 d7d5');
  expect([otherLineAt(inner), otherLineAt(side.parent)]).toEqual([side, main]);
  tree.promote(inner);
  expect(written(lineAfter(tree.root))).toBe('e2e4 e7e5');
  tree.promote(inner);
  expect(written(lineAfter(tree.root))).toBe('e2e4 c7c5 c2c3 d7d5');

  const { moves, shown } = tree.store(side);
  const copy = new MoveTree(chess, {});
  expect(written(pathTo(at(copy.restore(moves), shown)))).toBe('e2e4 c7c5 g1f3');
  expect(written(movesAfter(copy.root))).toBe(written(movesAfter(tree.root)));
  tree.remove(at(pathTo(inner), 1));
  expect(written(movesAfter(tree.root))).toBe('e2e4 e7e5');
});

test.each([[null], [[[1, { from: 'e2', to: 'e4' }]]], [[[0, { from: 'e2', to: 'e5' }]]], [[7]]])(
  'the stored moves %j are refused',
  (stored) => expect(() => new MoveTree(chess, {}).restore(stored)).toThrow(RuleError),
);

test('a full tree takes no new move until a line is deleted', () => {
  const tree = new MoveTree(gomoku, gomoku.parseOptions({ size: 15 }));
  const fill = (node: TreeNode) =>
    tree.game.legalMoves(node.state, node.ply % 2).flatMap((move) => tree.add(node, move) ?? []);
  const first = fill(tree.root);
  first.slice(0, 9).forEach(fill);
  expect(movesAfter(tree.root)).toHaveLength(MOST_TREE_MOVES);
  expect(tree.add(at(first, 20), { x: 14, y: 14 })).toBeUndefined();
  tree.remove(at(first, 0));
  expect(tree.add(at(first, 20), { x: 14, y: 14 })).toMatchObject({ ply: 2 });
});
