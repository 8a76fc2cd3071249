import { parseArgs } from 'node:util';
import { at, sum } from '../../engine/core/lists.js';
import { asInteger } from '../../engine/core/parse.js';
import { REPLAYABLE_LEVELS } from '../../engine/turns/computer.js';
import { loadComputer } from '../../engine/turns/computers.js';
import { optionsFrom } from '../../engine/turns/contract.js';
import { turnGames } from '../../engine/turns/registry.js';
import { requireGame } from '../../engine/turns/require-game.js';
import { MAX_STRENGTH } from '../../engine/turns/strength.js';
import { playSeries, type Round } from './series.js';

const USAGE = `Usage: npm run arena:match-me -- [game …] [--level easy|normal|hard] [--games 100] [--settling 10] [--seed 1]

A fixed level stands in for a member and plays "Match me", which follows its results. The games after the
settling ones are counted. Exits with 1 unless each score is from 40% to 60% or the strength is at its end.`;

/** Within two settled steps of either end. */
const NEAR_END = 8;

function readSettings() {
  const text = (initial: string) => ({ type: 'string', default: initial }) as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { level: text(''), games: text('100'), settling: text('10'), seed: text('1') },
  });
  const levels = REPLAYABLE_LEVELS.filter((level) => !values.level || level === values.level);
  if (levels.length === 0) throw new Error(`There is no level ${values.level}.`);
  return {
    games: positionals.length > 0 ? positionals.map(requireGame) : turnGames,
    levels,
    counted: asInteger(Number(values.games), '--games', 1, 100_000),
    settling: asInteger(Number(values.settling), '--settling', 0, 1000),
    seed: asInteger(Number(values.seed), '--seed', 0, 2 ** 32 - 1),
  };
}

function report(rounds: readonly Round[]): string {
  const count = (outcome: string) => rounds.filter((round) => round.outcome === outcome).length;
  const score = (100 * (count('won') + count('drawn') / 2)) / rounds.length;
  const strength = sum(rounds.map((round) => round.strength)) / rounds.length;
  const isAtEnd = score > 60 ? strength >= MAX_STRENGTH - NEAR_END : strength <= NEAR_END;
  const verdict =
    score >= 40 && score <= 60 ? 'settled' : isAtEnd ? 'at the end of its range' : 'NOT SETTLED';
  if (verdict === 'NOT SETTLED') process.exitCode = 1;
  const tally = `+${count('won')} =${count('drawn')} -${count('lost')}`;
  return `${score.toFixed(1)}% (${tally}), strength ${at(rounds, 0).strength} at first and ${strength.toFixed(0)} on average: ${verdict}`;
}

let settings;
try {
  settings = readSettings();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
  process.exit(2);
}
const { games, levels, counted, settling, seed } = settings;
for (const game of games) {
  const computer = await loadComputer(game.id);
  for (const level of levels) {
    const rounds = playSeries(
      { game, computer, options: optionsFrom(game), level, seed },
      settling + counted,
    );
    console.log(`${game.id}, ${level}: ${report(rounds.slice(settling))}`);
  }
}
