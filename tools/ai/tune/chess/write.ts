import type { Weights } from '../../../../engine/turns/chess/master/evaluator.js';
import type { LayerWeights } from '../../../../engine/turns/chess/master/layer.js';
import { spelled } from '../../../../engine/turns/spelling.js';
import { writeSource } from '../source.js';

const layerText = ({ inputs, outputs }: LayerWeights): string =>
  `{\ninputs: numbersIn('${spelled(inputs)}'), outputs: numbersIn('${spelled(outputs)}') }`;

export function writeNetwork({ squares, threats, offsets }: Weights): Promise<void> {
  const code = `import type { Weights } from './evaluator.js';
import { numbersIn } from '../../spelling.js';

export const WEIGHTS: Weights = {
  squares: ${layerText(squares)},
  threats: ${layerText(threats)},
  offsets: ${JSON.stringify(offsets)},
};`;
  return writeSource('engine/turns/chess/master/weights.ts', 'npm run tune -- chess', code);
}
