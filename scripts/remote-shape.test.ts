import { readdirSync, readFileSync } from 'node:fs';

const remotes = readdirSync('.').filter((name) => name.startsWith('remote-'));
const entries = (folder) => readdirSync(folder, { withFileTypes: true });
const scripts = (remote) =>
  JSON.parse(readFileSync(`${remote}/package.json`, 'utf8').replaceAll(remote, 'remote')).scripts;

describe.each(remotes)('%s', (remote) => {
  test('has its declaration and its features', () => {
    expect(readdirSync(`${remote}/src`)).toEqual(expect.arrayContaining(['features', 'remote.ts']));
  });

  test('keeps every file inside a feature', () => {
    const loose = entries(`${remote}/src/features`).filter((entry) => !entry.isDirectory());
    expect(loose.map(({ name }) => name)).toEqual([]);
  });

  test('has the scripts of the others', () => {
    expect(scripts(remote)).toEqual(scripts(remotes[0]));
  });
});
