import { at, range } from '../../../../engine/core/lists.js';
import { growth, progressOf, type Measure } from '../measure.js';
import { startBehindGateway } from '../ours.js';
import { race } from '../table.js';

const MATCHES = 20;
const [EARLY, LATE] = [20, 800];
/** So many moves on either side stand for the one in the middle. */
const AROUND = 10;

/** One move at a time, in young and old matches by turns, so that both meet the same host. */
export const length: Measure = async (bench) => {
  const progress = progressOf(bench, 'length', 2 * AROUND + 2);
  const host = await startBehindGateway(bench, 2 * MATCHES);
  const [young, old] = [await host.openTables(MATCHES), await host.openTables(MATCHES)];
  await race(old, LATE - AROUND - 1);
  await race(young, EARLY - AROUND - 1);
  progress.step();
  const [early, late]: [number[], number[]] = [[], []];
  for (let left = 2 * AROUND + 1; left > 0; left--) {
    for (const index of range(MATCHES)) {
      early.push(await at(young, index).move());
      late.push(await at(old, index).move());
    }
    progress.step();
  }
  return [growth(`Move ${LATE} against move ${EARLY}`, early, late)];
};
