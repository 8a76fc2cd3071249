import { availableParallelism } from 'node:os';

const shared = {
  extensionsToTreatAsEsm: ['.ts'],
  testEnvironment: './tools/setup/jest-environment.js',
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '\\.svg$': '<rootDir>/tools/setup/jest-picture.js' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.cache/'],
};

export default {
  // Jest would leave one of two cores idle, and the tests wait much: for the disk, a page or a computer's pace.
  maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
  testSequencer: './tools/setup/jest-sequencer.js',
  workerIdleMemoryLimit: '1GB',
  testTimeout: 180_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/**/*.test.ts'],
      testPathIgnorePatterns: ['/node_modules/', '<rootDir>/tools/e2e/'],
    },
    { ...shared, displayName: 'browser', testMatch: ['<rootDir>/tools/e2e/**/*.test.ts'] },
  ],
};
