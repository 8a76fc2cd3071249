import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { Rig } from './rig.js';

/** One rig for a test file. Every test also fails on any error in any of its pages. */
export function useRig(options?: Parameters<typeof Rig.start>[0]): () => Rig {
  let rig: Rig;
  beforeAll(async () => {
    rig = await Rig.start({ thrifty: true, ...options });
  });
  afterEach(async () => expect(await rig.leave()).toEqual([]));
  afterAll(() => rig.stop());
  return () => rig;
}
