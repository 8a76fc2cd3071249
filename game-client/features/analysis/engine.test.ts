import { expect, test } from '@jest/globals';
import { effect } from '@preact/signals';
import { Engine } from './engine.js';

test('a shallower report is passed over, but the last judgement stands whatever its depth', async () => {
  const state = { status: { kind: 'playing', turn: 0 } };
  const engine = new Engine('dots');
  const seen = [];
  await new Promise((resolve) => {
    globalThis.window = globalThis;
    globalThis.document = new EventTarget();
    globalThis.Worker = class {
      terminate = resolve;
      postMessage(_, [port]) {
        for (const reply of [{ progress: { depth: 5 } }, { progress: { depth: 1 } }, { depth: 4 }])
          port.postMessage(reply);
      }
    };
    engine.study(state);
    effect(() => void seen.push(engine.findingOn(state).judgement?.depth));
  });
  expect(seen).toEqual([undefined, 5, 5, 4]);
});
