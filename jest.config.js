// For the tests that load ONNX Runtime themselves.
process.env.ORT_DISABLE_TELEMETRY = '1';

export default {
  roots: ['<rootDir>/packages', '<rootDir>/apps', '<rootDir>/tooling'],
  testMatch: ['**/*.test.ts'],
  testEnvironment: '<rootDir>/tooling/config/jest-environment.cjs',
  testEnvironmentOptions: { globalsCleanup: 'off' },
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }],
  },
  modulePathIgnorePatterns: ['<rootDir>/(packages|apps)/[^/]+/dist/'],
  moduleNameMapper: {
    '^@legr/([a-z]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^@legr/([a-z]+)/([a-z]+)$': '<rootDir>/packages/$1/src/$2/index.ts',
  },
};
