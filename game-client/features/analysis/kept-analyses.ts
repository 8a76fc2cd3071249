import { untracked } from '@preact/signals';
import { asList, asObject } from '../../../engine/core/parse.js';
import { RuleError } from '../../../engine/core/rule-error.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { isSameMove } from '../../../engine/turns/step.js';
import { memberKey } from '../../platform/session/session.js';
import { readChoices, readJson, readText, writeJson } from '../../platform/storage/storage.js';
import { notifyError } from '../../platform/ui/notify.js';
import { formChoicesName } from '../../shell/play/choices.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { setAside } from '../../shell/table/saves.js';
import { Analysis } from './analysis.js';
import type { TreeNode } from './move-tree.js';
import { parseOrigin } from './origin.js';

// For each member and game, the device keeps the analysis in hand and the one that it replaced.

const keyOf = ({ game }: Kit, which: 'latest' | 'earlier') => memberKey(`analysis:${game.id}:${which}`);

/** What this page last read or wrote under each key. */
const seen = new Map<string, string | null>();

function read(kit: Kit, which: 'latest' | 'earlier'): Analysis | null {
  const key = keyOf(kit, which);
  seen.set(key, readText(key));
  if (seen.get(key) === null) return null;
  try {
    return Analysis.restore(kit, readJson(key));
  } catch (error) {
    if (error instanceof RuleError) return setAside(key, `analysis:${kit.game.id}`);
    throw error;
  }
}

/** One that another tab has kept meanwhile becomes the earlier one. */
export function keep(kit: Kit, analysis: Analysis): void {
  const key = keyOf(kit, 'latest');
  const other = readText(key) === seen.get(key) ? null : untracked(() => read(kit, 'latest'));
  if (other) keepAsEarlier(kit, other);
  writeJson(key, analysis.stored);
  seen.set(key, readText(key));
}

export const hasEarlier = (kit: Kit): boolean => readText(keyOf(kit, 'earlier')) !== null;
export const readEarlier = (kit: Kit): Analysis | null => read(kit, 'earlier');

/** An empty board is not worth coming back to. */
export function keepAsEarlier(kit: Kit, { tree, origin, stored }: Analysis): void {
  if (tree.root.children.length > 0 || 'start' in origin.options) writeJson(keyOf(kit, 'earlier'), stored);
}

function nodesAlong(root: TreeNode, moves: readonly unknown[]): TreeNode[] {
  const nodes = [root];
  for (const move of moves) {
    const next = nodes.at(-1)?.children.find((child) => isSameMove(child.move, move));
    if (!next) break;
    nodes.push(next);
  }
  return nodes;
}

/** A game that a replay has handed over. If either kept analysis holds it already, that keeps its side lines. */
function openGame(kit: Kit, handed: unknown, latest: Analysis | null): Analysis {
  const origin = parseOrigin(kit.game, handed);
  const { moves: all, ply } = asObject(handed, 'A game');
  const moves = asList(all, 'The moves', 0, Infinity);
  const holdsGame = (kept: Analysis | null) =>
    kept !== null &&
    JSON.stringify(kept.origin) === JSON.stringify(origin) &&
    nodesAlong(kept.tree.root, moves).length > moves.length;
  const known = [latest, readEarlier(kit)].find(holdsGame);
  const analysis = known ?? new Analysis(kit, origin);
  if (!known) analysis.play(moves);
  analysis.show(nodesAlong(analysis.tree.root, moves)[Number(ply)]);
  if (latest && latest !== analysis) keepAsEarlier(kit, latest);
  return analysis;
}

/** The game that was handed over, or else the kept analysis, or else the start of the game as it was last played. */
export function openAnalysis(kit: Kit, handed: unknown): Analysis {
  const kept = read(kit, 'latest');
  try {
    if (handed) return openGame(kit, handed, kept);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    notifyError(error);
  }
  const options = optionsFrom(kit.game, readChoices(memberKey(formChoicesName(kit.game.id))));
  return kept ?? new Analysis(kit, parseOrigin(kit.game, { options, seat: 0 }));
}
