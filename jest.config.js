// Far from UTC and from every account's zone, so that code which leans on the process's own zone fails.
process.env.TZ = 'Pacific/Auckland';

/** Packages that ship only as ES modules, which Jest has to transform. */
const esmOnly = [
  'ky',
  '@fullcalendar',
  '@full-ui',
  'temporal-',
  'jose',
  'fast-check',
  'pure-rand',
  'pg-boss',
  'serialize-error',
  'non-error',
  'cookie',
  '@fastify.cookie',
  'content-disposition',
];

const project = {
  transform: {
    '\\.(m?js|tsx?)$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  transformIgnorePatterns: [`/node_modules/\\.pnpm/(?!${esmOnly.join('|')})`],
  modulePathIgnorePatterns: ['<rootDir>/([^/]+/)?(dist|\\.cache|\\.data)/'],
};

export default {
  testTimeout: 60_000,
  // Jest's default leaves a core free, which halves the speed of a machine with two.
  maxWorkers: '100%',
  // A worker with nothing left open can need more than Jest's half second to give back its memory.
  workerGracefulExitTimeout: 10_000,
  projects: [
    { ...project, displayName: 'node', testMatch: ['<rootDir>/{*/src,scripts}/**/*.test.ts'] },
    {
      ...project,
      displayName: 'browser',
      testMatch: ['<rootDir>/*/src/**/*.test.tsx'],
      testEnvironment: '<rootDir>/platform/src/testing/jsdom-environment.cjs',
      setupFilesAfterEnv: ['<rootDir>/platform/src/testing/jsdom-setup.ts'],
      moduleNameMapper: { '\\.css$': '<rootDir>/platform/src/testing/empty-stylesheet.cjs' },
    },
  ],
};
