import { at, sum } from '../../../engine/core/lists.js';
import { BUDGETED_LEVELS } from '../../../engine/turns/computer.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { loadPart } from '../../../engine/turns/games.js';
import { gamesWith } from '../../../engine/turns/registry.js';
import { MAX_STRENGTH } from '../../../engine/turns/strength.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { playSeries, type Round } from './series.js';

const USAGE = `Usage: npm run arena -- match-me [game …] [--level easy|normal|hard] [--games 100] [--settling 10] [--seed 1]

A fixed level stands in for a member and plays "Match me", which follows its results. The games after the
settling ones are counted. Exits with 1 unless each score is from 40% to 60% or the strength is at its end.`;

/** Within two settled steps of either end. */
const NEAR_END = 8;

const line = commandLine(USAGE);
const { values, positionals } = line.parse({
  allowPositionals: true,
  options: {
    level: { type: 'string', multiple: true },
    games: valued('100'),
    settling: valued('10'),
    seed: valued('1'),
  },
});
const games = line.choose(gamesWith('computer'), ({ id }) => id, positionals);
const levels = line.choose(BUDGETED_LEVELS, String, values.level);
const counted = line.whole(values.games, '--games', 1, 100_000);
const settling = line.whole(values.settling, '--settling', 0, 1000);
const seed = line.seed(values.seed);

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

for (const game of games) {
  const computer = await loadPart(game.id, 'computer');
  for (const level of levels) {
    const rounds = playSeries(
      { game, computer, options: optionsFrom(game), level, seed },
      settling + counted,
    );
    console.log(`${game.id}, ${level}: ${report(rounds.slice(settling))}`);
  }
}
