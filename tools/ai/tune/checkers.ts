// Fits master's evaluation for one rule set, from nothing but the worth of men and kings, and writes the weights.
import { range } from '../../../engine/core/lists.js';
import { pick, roll, type Random } from '../../../engine/core/random.js';
import { checkers, type CheckersState } from '../../../engine/turns/checkers/index.js';
import { SCALE } from '../../../engine/turns/checkers/master/evaluate.js';
import { Search } from '../../../engine/turns/checkers/master/search.js';
import { CROWNED, MEN, PATTERNS, TERM_COUNT } from '../../../engine/turns/checkers/master/terms.js';
import { think } from '../../../engine/turns/checkers/master/think.js';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '../../../engine/turns/checkers/rule-sets.js';
import { Transpositions } from '../../../engine/turns/deepening/transpositions.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { expectedScore, worthOf } from './fit.js';
import { school, termsOf, type SelfPlay, type Turn } from './generations.js';
import { writeWeights } from './source.js';

const GAMES = [300, 500, 800, 1400, 2500];
const DEPTH = 5;
const STRAYING = 0.04;
/** A game is cut short at such a lead, or once kings have wandered for so long. */
const HOPELESS = 7 * SCALE;
const WANDERING = 16;

const table = new Transpositions(11);

/** Men grow dearer as they grow fewer, so that whoever is ahead exchanges. */
function firstWeights(rules: RuleSetId): number[] {
  const weights = range(TERM_COUNT).map(() => 0);
  for (const pieces of range(25)) {
    const man = 180 + Math.round(600 / (pieces + 2));
    weights[MEN + pieces] = man;
    weights[CROWNED + pieces] = man + (RULE_SETS[rules].kingsFly ? 250 : 70);
  }
  return weights;
}

function quietTerms(search: Search, weights: Int16Array): Turn['terms'] {
  const { evaluator, moves } = search;
  if (moves.taken[0] || search.isThreatened() || evaluator.drawishness() > 1) return null;
  let score = 0;
  const terms = termsOf((onTerm) => {
    evaluator.onTerm = onTerm;
    score = evaluator.score();
    evaluator.onTerm = null;
  });
  return { ...terms, offset: score - worthOf({ ...terms, result: 0 }, weights) };
}

function play(rules: RuleSetId, weights: Int16Array, random: Random): SelfPlay {
  const means = { weights, table, ambition: 0, shouldStop: () => false };
  const anyMove = (state: CheckersState) => pick(random, checkers.legalMoves(state));
  const turns: Turn[] = [];
  let state = checkers.createGame({ rules }, 0);
  for (let left = roll(random, 2, 7); left > 0; left--) state = checkers.applyMove(state, anyMove(state));
  while (state.status.kind === 'playing') {
    const search = new Search(state, means);
    const { move, score, depth } = think(state, search, { deepest: DEPTH, whim: 4, random });
    if (depth > 0 && (Math.abs(score) > HOPELESS || state.counts.seen.length > WANDERING))
      return { turns, result: expectedScore(score, SCALE) };
    const strayed = depth > 0 && random() < STRAYING;
    turns.push({ terms: quietTerms(search, weights), score: depth > 0 ? score : null, strayed });
    state = checkers.applyMove(state, strayed ? anyMove(state) : move);
  }
  return { turns, result: state.status.winner === null ? 0.5 : 0 };
}

const line = commandLine(`Usage: npm run tune -- checkers [${RULE_SET_IDS.join('] [')}] [--seed 7]`);
const { values, positionals } = line.parse({ allowPositionals: true, options: { seed: valued('7') } });
const seed = line.seed(values.seed);
for (const rules of line.choose(RULE_SET_IDS, String, positionals)) {
  console.log(rules);
  const weights = school({
    start: firstWeights(rules),
    scale: SCALE,
    restraint: range(TERM_COUNT).map((term) => (term < PATTERNS ? 8 : 16)),
    rounds: 12,
    games: GAMES,
    seed,
    player: (current) => (random) => play(rules, current, random),
  });
  const file = `engine/turns/checkers/master/weights/${rules}.ts`;
  await writeWeights(file, `npm run tune -- checkers ${rules} --seed ${seed}`, weights);
}
