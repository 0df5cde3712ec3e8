import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import oldestBrowsers from './platform/src/eslint-config.js';

const tests = ['**/*.test.{ts,tsx}', 'e2e/**'];

export default defineConfig(
  globalIgnores(['**/dist', '**/.data', '**/.cache', '**/test-results', '**/playwright-report']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{host,platform,remote-*,shared-*,examples/*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{host,platform,remote-*,shared-*,examples/*}/src/**/*.{ts,tsx}'],
    ignores: [...tests, 'platform/src/{build,cli}/**', '**/testing/**'],
    ...oldestBrowsers,
  },
  {
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(JSXIdentifier, Identifier)[name=/^(dangerouslySetInnerHTML|innerHTML|outerHTML|insertAdjacentHTML)$/]',
          message: "Users' text stays text. Show a mail's HTML in a sandboxed frame.",
        },
        {
          selector:
            ':function:has(> Identifier[name="actor"], > ObjectPattern > Property[key.name="actor"]) MemberExpression[property.name="asAccount"]',
          message: 'asAccount sees patients. Work for a user in asUser, which sees what they may.',
        },
      ],
    },
  },
  {
    // On the server a forgotten await is a lost write, so these rules earn the cost of type information.
    files: ['server/src/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: tests,
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
