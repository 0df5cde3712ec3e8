/** The file that lists the packed copies of our packages. */
export const VENDOR_INDEX = 'packages.json';

export interface VendorIndex {
  /** The tarball of each of our packages. */
  tarballs: Record<string, string>;
  /** The version of each library that the product was built and tested with. */
  versions: Record<string, string>;
}

export const OUR_PACKAGES = ['platform', 'shared-api', 'shared-auth', 'shared-ui'];

const LIBRARIES = ['lucide-react', 'react', 'react-dom', 'react-router-dom', 'swr', 'valibot'];
const FOR_TESTS = [
  '@testing-library/dom',
  '@testing-library/react',
  '@testing-library/user-event',
  '@types/react',
];

/** In the workspace, its root has these. */
const TOOLS = [
  '@eslint/js',
  '@swc/jest',
  '@testing-library/jest-dom',
  '@types/jest',
  '@types/node',
  'eslint',
  'eslint-plugin-react-hooks',
  'jest',
  'jest-environment-jsdom',
  'typescript',
  'typescript-eslint',
];

export const TEMPLATE_PACKAGES = [...LIBRARIES, ...FOR_TESTS, ...TOOLS];

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

const each = (names: string[], versionOf: (name: string) => string | undefined) =>
  Object.fromEntries(names.toSorted().map((name) => [name, versionOf(name)]));

const scripts = (test: string) => ({
  dev: 'hearthline-remote dev',
  build: 'hearthline-remote build',
  lint: 'eslint .',
  types: 'tsc',
  test,
});

const basics = { version: '1.0.0', private: true, type: 'module' };
const ours = OUR_PACKAGES.map((name) => `@hearthline/${name}`);

export function workspaceFiles(name: string): Record<string, string> {
  return {
    'package.json': json({
      name: `@hearthline/remote-${name}`,
      ...basics,
      scripts: scripts(`jest --config ../jest.config.js remote-${name}/src`),
      dependencies: { ...each(ours, () => 'workspace:^'), ...each(LIBRARIES, () => 'catalog:') },
      devDependencies: each(FOR_TESTS, () => 'catalog:'),
    }),
    'tsconfig.json': `{
  "extends": "../tsconfig.base.json",
  "include": ["src"],
  "exclude": ["**/*.test.ts", "**/*.test.tsx"]
}
`,
  };
}

export function ownRepositoryFiles(
  name: string,
  { tarballs, versions }: VendorIndex,
): Record<string, string> {
  return {
    'package.json': json({
      name: `remote-${name}`,
      ...basics,
      engines: { node: '>=20.20' },
      scripts: scripts('jest'),
      dependencies: {
        ...each(ours, (one) => `file:vendor/${tarballs[one]}`),
        ...each(LIBRARIES, (one) => versions[one]),
      },
      devDependencies: each([...FOR_TESTS, ...TOOLS], (one) => versions[one]),
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'ES2023',
        lib: ['ES2023', 'DOM', 'DOM.Iterable'],
        module: 'Preserve',
        moduleResolution: 'Bundler',
        jsx: 'react-jsx',
        types: ['jest', '@testing-library/jest-dom'],
        strict: true,
        noUncheckedIndexedAccess: true,
        verbatimModuleSyntax: true,
        noUncheckedSideEffectImports: false,
        skipLibCheck: true,
        noEmit: true,
      },
      include: ['src'],
    }),
    'jest.config.js': `export { default } from '@hearthline/platform/jest';\n`,
    'eslint.config.js': `import js from '@eslint/js';
import oldestBrowsers from '@hearthline/platform/eslint';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['src/**'], ignores: ['**/*.test.*'], ...oldestBrowsers },
);
`,
    '.gitignore': 'node_modules/\ndist/\n',
  };
}
