// Fits the scale of each judge's chances to the results of games between equal levels.
import { at, range, sum } from '../../../engine/core/lists.js';
import { BUDGETED_LEVELS } from '../../../engine/turns/computer.js';
import { moverOf, type GameDefinition } from '../../../engine/turns/contract.js';
import { gamesWith } from '../../../engine/turns/registry.js';
import { positionsOf, restoreMatch } from '../../../engine/turns/replay.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { builtJudge } from '../arena/built-masters.js';
import { levelGame } from '../arena/level-games.js';
import { fit, lossOf, sampleOf, type Sample } from './fit.js';

const EFFORT = 20;
const POSITIONS_A_GAME = 12;
/** The chances that the table is split at, for the side that is ahead. */
const BANDS = [0.5, 0.6, 0.7, 0.8, 0.9, 1];

const line = commandLine(`Usage: npm run tune -- chances [game...] [--games 100] [--level normal] [--seed 1]

Weighs positions from games of a level against itself, and prints how the side that was ahead went on to score,
with the factor by which the judge's CLEAR_LEAD would fit those results best.`);
const { values, positionals } = line.parse({
  options: { games: valued('100'), level: valued('normal'), seed: valued('1') },
  allowPositionals: true,
});
const games = line.whole(values.games, '--games', 2, 100_000);
const level = at(line.choose(BUDGETED_LEVELS, String, [values.level]), 0);
const seed = line.seed(values.seed);

/** For the side that is ahead. */
interface Forecast {
  readonly chances: number;
  readonly result: number;
}

async function forecastsFor(game: GameDefinition): Promise<Forecast[]> {
  const { judge } = await builtJudge(game.id);
  const forecasts: Forecast[] = [];
  for (const index of range(games)) {
    const match = restoreMatch(game, { ...(await levelGame(game, [level, level], seed, index)), seed: 0 });
    const { status } = match.state;
    const winner = status.kind === 'finished' ? status.winner : null;
    const positions = positionsOf(match);
    for (const step of range(POSITIONS_A_GAME)) {
      const state = at(positions, Math.floor(((step + 0.5) * match.plies.length) / POSITIONS_A_GAME));
      const { chances } = judge.weigh(state, { effort: EFFORT });
      const result = winner === null ? 0.5 : Number(winner === moverOf(state));
      forecasts.push(chances < 0.5 ? { chances: 1 - chances, result: 1 - result } : { chances, result });
    }
  }
  // No scale changes a forced win.
  return forecasts.filter(({ chances }) => chances < 0.999);
}

const sampleFrom = ({ chances, result }: Forecast): Sample =>
  sampleOf([Math.log(chances / (1 - chances))], result);
const percent = (shares: number[]) => `${((100 * sum(shares)) / shares.length).toFixed(0)}%`;

for (const game of line.choose(gamesWith('judge'), ({ id }) => id, positionals)) {
  const forecasts = await forecastsFor(game);
  const samples = forecasts.map(sampleFrom);
  const fitted = fit(samples, { start: [1], scale: 1, restraint: 0 });
  const [now, best] = [[1], fitted].map((weights) => lossOf(samples, weights, 1).toFixed(4));
  console.log(`${game.id}: ${games} games at ${level}, ${forecasts.length} positions`);
  console.log(
    `  The best scale is ${(1 / at(fitted, 0)).toFixed(2)} times this one: cross-entropy ${best}, against ${now}.`,
  );
  for (const [index, top] of BANDS.slice(1).entries()) {
    const band = forecasts.filter(({ chances }) => chances >= at(BANDS, index) && chances < top);
    if (band.length === 0) continue;
    const [said, scored] = [band.map(({ chances }) => chances), band.map(({ result }) => result)];
    console.log(`  given ${percent(said)}, scored ${percent(scored)} (${band.length} positions)`);
  }
}
