import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  testEnvironment: './tools/setup/jest-environment.js',
  setupFilesAfterEnv: ['./tools/setup/seeded-deals.js', './tools/setup/jest-libraries.js'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '\\.svg$': '<rootDir>/tools/setup/jest-picture.js' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.cache/'],
  // Jest would leave one of two cores idle, and the tests wait much: for a page or a computer's pace.
  maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
  testSequencer: './tools/setup/jest-sequencer.js',
  workerIdleMemoryLimit: '1GB',
  testTimeout: 180_000,
};
