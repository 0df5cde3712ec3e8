import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sourceHash } from './source-hash';

function hashOf(changes = {}) {
  const root = mkdtempSync(join(tmpdir(), 'hearthline-sources-'));
  const files = {
    'pnpm-lock.yaml': '',
    'scripts/build/targets.ts': '',
    'remote-a/package.json': '{}',
    'remote-a/src/features/page.tsx': 'page',
    ...changes,
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const hash = sourceHash(root, ['remote-a']);
  rmSync(root, { recursive: true });
  return hash;
}

test.each([
  'remote-a/src/features/page.tsx',
  'remote-a/src/new.css',
  'remote-a/package.json',
  'pnpm-lock.yaml',
])('a change of %s gives a new version', (file) => expect(hashOf({ [file]: 'changed' })).not.toBe(hashOf()));

test.each(['remote-a/src/page.test.tsx', 'remote-a/src/testing/sample.ts', 'remote-b/src/page.tsx'])(
  'a change of %s rebuilds nothing',
  (file) => expect(hashOf({ [file]: 'changed' })).toBe(hashOf()),
);
