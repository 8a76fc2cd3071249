import { at } from '../../../engine/core/lists.js';
import { asInteger, asList } from '../../../engine/core/parse.js';
import { moverOf, type GameDefinition, type Position } from '../../../engine/turns/contract.js';
import { isSameMove, playStep, type Step } from '../../../engine/turns/step.js';

/** In all the lines of one analysis together. */
export const MOST_TREE_MOVES = 2000;

export interface TreeNode {
  /** How many moves led here. */
  readonly ply: number;
  readonly state: Position;
  /** The first goes on with this line, and the others begin side lines. */
  readonly children: MoveNode[];
}

export interface MoveNode extends TreeNode, Step {
  readonly parent: TreeNode;
}

/** Each move after its parent's number. The start is 0, and the moves count from 1. */
export type StoredTree = readonly (readonly [parent: number, move: object])[];

export const isMove = (node: TreeNode): node is MoveNode => 'parent' in node;

/** The moves that lead to a node. */
export function pathTo(node: TreeNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (let each = node; isMove(each); each = each.parent) path.push(each);
  return path.reverse();
}

/** The moves that follow a node, with no side line taken. */
export function lineAfter(node: TreeNode): MoveNode[] {
  const line: MoveNode[] = [];
  for (let next = node.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

/** Every move that follows a node, each after its parent and its elder siblings. */
export function movesAfter(node: TreeNode): MoveNode[] {
  const all = [...node.children];
  for (const { children } of all) all.push(...children);
  return all;
}

const beginsSideLine = (node: MoveNode): boolean => node.parent.children[0] !== node;

/** The first move of the innermost side line that holds the node. */
export const sideLineOf = (node: TreeNode): MoveNode | undefined => pathTo(node).findLast(beginsSideLine);

/** The next of the moves that were tried at the last fork on the way to a node. */
export function otherLineAt(node: TreeNode): MoveNode | undefined {
  const fork = pathTo(node)
    .filter(({ parent }) => parent.children.length > 1)
    .at(-1);
  if (!fork) return undefined;
  const { children } = fork.parent;
  return children[(children.indexOf(fork) + 1) % children.length];
}

/** A game's main line and its side lines, every move of them legal. */
export class MoveTree {
  readonly root: TreeNode;
  private size = 0;

  constructor(
    readonly game: GameDefinition,
    options: object,
  ) {
    this.root = { ply: 0, state: game.createGame(options, 0), children: [] };
  }

  /** A move that is there already is followed, and not added again. A full tree takes no other. */
  add(parent: TreeNode, move: unknown): MoveNode | undefined {
    const { state, ply, children } = parent;
    const step = playStep(this.game, state, { seat: moverOf(state), move, seed: 0, ply });
    const known = children.find((child) => isSameMove(child.move, step.move));
    if (known) return known;
    if (this.size >= MOST_TREE_MOVES) return undefined;
    const node = { ...step, parent, ply: ply + 1, children: [] };
    children.push(node);
    this.size++;
    return node;
  }

  /** Makes the node's side line change places with the line that it left. */
  promote(node: TreeNode): void {
    const first = sideLineOf(node);
    if (!first) return;
    const { children } = first.parent;
    children.unshift(...children.splice(children.indexOf(first), 1));
  }

  /** Takes a move away, with all that follows it. */
  remove(node: MoveNode): void {
    const { children } = node.parent;
    children.splice(children.indexOf(node), 1);
    this.size -= 1 + movesAfter(node).length;
  }

  store(shown: TreeNode): { moves: StoredTree; shown: number } {
    const nodes = movesAfter(this.root);
    const numbers = new Map<TreeNode, number>(nodes.map((node, index) => [node, index + 1]));
    const numberOf = (node: TreeNode) => numbers.get(node) ?? 0;
    return { moves: nodes.map(({ parent, move }) => [numberOf(parent), move]), shown: numberOf(shown) };
  }

  /** Plays stored moves again, and gives the nodes by their numbers. */
  restore(stored: unknown): TreeNode[] {
    const nodes = [this.root];
    for (const entry of asList(stored, 'The moves', 0, MOST_TREE_MOVES)) {
      const [parent, move] = asList(entry, 'A move', 2, 2);
      const node = this.add(at(nodes, asInteger(parent, 'A parent', 0, nodes.length - 1)), move);
      if (node) nodes.push(node);
    }
    return nodes;
  }
}
