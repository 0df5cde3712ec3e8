import { matchRoutes } from 'react-router-dom';
import { whyNotImportable } from '../shared-modules';
import { findRoute, parseManifest } from '.';
import { integrityOf } from './integrity';

const file = { integrity: integrityOf(Buffer.from('x')), size: 1 };
const route = (path) => ({ path, title: 'Profiles', module: './page', files: ['page.js'] });
const item = {
  label: 'Profiles',
  path: '/profiles',
  icon: 'users',
  section: 'People',
  order: 1,
  drawing: [],
};
const source = { label: 'People', path: '/api/v2/search/people', opens: '/profiles?open=:id' };
const people = {
  kind: 'remote',
  name: 'people',
  version: '1.0.0-b0123abcd',
  api: '^1.0.0',
  shared: { react: '^19.3.0' },
  container: 'remote_people_1',
  entry: 'remote-entry.js',
  routes: [route('/profiles')],
  navigation: [item],
  search: [source],
  files: { 'remote-entry.js': file, 'page.js': file },
};

describe('parseManifest', () => {
  test('accepts a whole manifest, and opens a route without a gate to every user', () => {
    expect(parseManifest(people)).toMatchObject({ name: 'people', routes: [{ gate: {} }] });
  });

  test.each([
    [{ version: 'v1.0.0' }, 'version: A version looks like'],
    [{ version: '1.0' }, 'version: A version looks like'],
    [{ api: 'newest' }, 'api: A range looks like'],
    [{ shared: { react: '' } }, 'shared.react: A range looks like'],
    [{ name: 'People' }, 'A name is lower-case'],
    [{ name: 'host' }, 'cannot be called "host"'],
    [{ container: 'location' }, 'container:'],
    [{ files: { ...people.files, '../secret': file } }, 'plain path inside its artifact'],
    [{ files: { ...people.files, 'a/../../b': file } }, 'plain path inside its artifact'],
    [{ files: { ...people.files, 'a.js': { ...file, integrity: 'md5-x' } } }, 'base64 SHA-384'],
    [{ files: { 'remote-entry.js': file } }, 'page.js is needed'],
    [{ entry: 'constructor' }, 'constructor is needed'],
    [{ routes: [route('/profiles'), route('/Login')] }, '/Login belongs to the portal'],
    [{ routes: [route('/profiles'), route('/')] }, '/ belongs to the portal'],
    [{ routes: [route('/profiles'), route('/:anything')] }, 'must start with a fixed segment'],
    [{ routes: ['/profiles', '/profiles/:id', '/Profiles/:key/'].map(route) }, 'declared twice'],
    [{ navigation: [{ ...item, path: '/groups' }] }, "none of this remote's routes"],
    [{ navigation: [{ ...item, drawing: [['script', {}]] }] }, 'navigation.0.drawing.0.0'],
    [{ navigation: [{ ...item, drawing: [['path', { href: 'x' }]] }] }, 'navigation.0.drawing.0.1'],
    [{ search: [{ ...source, opens: '/groups/:id' }] }, 'source "People" leads to /groups/:id'],
    [{ search: [{ ...source, opens: '/profiles' }] }, 'needs :id'],
    [{ search: [{ ...source, path: 'https://other.example/api/x' }] }, 'a path under /api/'],
    [{ search: [{ ...source, path: '/api/../login' }] }, 'a path under /api/'],
    [{ routes: [{ ...route('/profiles'), under: '/people' }] }, 'is under /people'],
    [{ routes: [{ ...route('/profiles/:id?'), keywords: ['resident'] }] }, 'cannot fill in its parameters'],
    [
      { fills: [{ ...route(''), slot: 'profile-tab@1', label: 'Meals', keywords: [] }] },
      '"Meals" is no page',
    ],
  ])('refuses %j', (change, cause) => {
    expect(() => parseManifest({ ...people, ...change })).toThrow(cause);
  });

  test('names every problem at once', () => {
    expect(() => parseManifest({ ...people, version: 'x', api: 'y y' })).toThrow(/version: .*\n.*api: /);
  });
});

test('findRoute chooses as react-router does', () => {
  const routes = [
    '/events/*',
    '/events',
    '/events/:id',
    '/events/automatic',
    '/events/:id/results/:date',
    '/smsinbox/:id?',
  ].map((path) => ({ path }));
  for (const path of [
    '/',
    '/events',
    '/EVENTS/',
    '/events/7',
    '/events/automatic?tab=a/b',
    '/events/7/results',
    '/events/7/results/2027-01-01',
    '/smsinbox',
    '/smsinbox/4',
    '/smsinbox/4/5',
    '/eventsx',
  ]) {
    expect([path, findRoute(routes, path)]).toEqual([path, matchRoutes(routes, path)?.[0].route]);
  }
});

test('a remote may not import what would be a second copy of a shared library', () => {
  expect(whyNotImportable('react-router')).toMatch('Import react-router-dom');
  expect(whyNotImportable('swr/subscription')).toMatch('does not share swr/subscription');
  expect(whyNotImportable('react-dom/server')).toMatch('does not share react-dom/server');
  for (const module of ['swr/infinite', 'react-window', '@hearthline/shared-ui/time', './react/x'])
    expect(whyNotImportable(module)).toBeUndefined();
});
