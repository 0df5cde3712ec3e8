// Jest's configuration for a remote in a repository of its own.
import { fileURLToPath } from 'node:url';

/** @param {string} file */
const beside = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Packages that ship only as TypeScript or as ES modules, which Jest has to transform. */
const transformed = ['@hearthline', 'ky', '@fullcalendar', '@full-ui', 'temporal-'];

export default {
  roots: ['<rootDir>/src'],
  testTimeout: 60_000,
  testEnvironment: beside('jsdom-environment.cjs'),
  setupFilesAfterEnv: [beside('jsdom-setup.ts')],
  moduleNameMapper: { '\\.(css|woff2?|png|jpe?g|gif|webp|svg|mp3|wav)$': beside('empty-stylesheet.cjs') },
  transform: {
    '\\.(m?js|tsx?)$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!\\.pnpm/|${transformed.join('|')})`],
};
