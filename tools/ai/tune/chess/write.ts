import type { Weights } from '../../../../engine/turns/chess/master/network.js';
import { spelled } from '../../../../engine/turns/spelling.js';
import { writeSource } from '../source.js';

export function writeNetwork({ terms, outputs, inputs }: Weights): Promise<void> {
  const code = `import type { Weights } from './network.js';
import { numbersIn } from '../../spelling.js';

export const WEIGHTS: Weights = {
  terms: ${JSON.stringify(terms)},
  outputs: ${JSON.stringify(outputs)},
  inputs: numbersIn('${spelled(inputs)}'),
};`;
  return writeSource('engine/turns/chess/master/weights.ts', 'npm run tune -- chess', code);
}
