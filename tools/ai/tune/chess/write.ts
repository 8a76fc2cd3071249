import type { Weights } from '../../../../engine/turns/chess/master/network.js';
import { spelled } from '../../../../engine/turns/spelling.js';
import { writeSource } from '../source.js';

export function writeNetwork({ inputs, outputs, offsets }: Weights): Promise<void> {
  const code = `import type { Weights } from './network.js';
import { numbersIn } from '../../spelling.js';

export const WEIGHTS: Weights = {
  inputs: numbersIn('${spelled(inputs)}'),
  outputs: numbersIn('${spelled(outputs)}'),
  offsets: ${JSON.stringify(offsets)},
};`;
  return writeSource('engine/turns/chess/master/weights.ts', 'npm run tune -- chess', code);
}
