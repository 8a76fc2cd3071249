const shared = {
  extensionsToTreatAsEsm: ['.ts'],
  testEnvironment: './tools/jest/environment.js',
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.cache/'],
};

export default {
  testTimeout: 180_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/**/*.test.ts'],
      testPathIgnorePatterns: ['/node_modules/', '<rootDir>/tools/browser/'],
    },
    { ...shared, displayName: 'browser', testMatch: ['<rootDir>/tools/browser/**/*.test.ts'] },
  ],
};
