/** A server module may import only those before it. */
const SERVER_MODULES = [
  'audit',
  'identity',
  'releases',
  'documents',
  'tabular',
  'people',
  'delivery',
  'conversations',
  'content',
  'inbox',
  'scheduling',
  'followup',
  'reports',
];

const OWNERSHIP = '^server/src/modules/ownership\\.ts$';
const PACKAGES = '^(host|remote-[^/]+|examples/[^/]+|shared-[^/]+|platform|server|sandbox|e2e|scripts)/';
const TESTS = '\\.test\\.tsx?$';
const CHAKRA = '(^|/)@chakra-ui/';

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Of our own packages, those matching `from` may import themselves and the `allowed` ones. */
const importsOnly = (name, comment, from, allowed) =>
  rule(name, comment, { path: `^(${from})/` }, { path: PACKAGES, pathNot: ['^$1/', ...allowed] });

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    importsOnly(
      'apps-stand-alone',
      'The host and the remotes import only shared-* and platform.',
      'host|remote-[^/]+|examples/[^/]+',
      ['^shared-', '^platform/'],
    ),
    importsOnly('platform-imports-shared', 'platform imports only shared-*.', 'platform', ['^shared-']),
    importsOnly(
      'shared-imports-shared',
      'A shared package imports only other shared packages.',
      'shared-(?!api/|messages/)[^/]+',
      ['^shared-'],
    ),
    importsOnly(
      'messages-imports-shared',
      'The message form imports only shared-* and, for its slots, platform.',
      'shared-messages',
      ['^shared-', '^platform/'],
    ),
    rule(
      'messages-only-in-remotes',
      'A remote bundles the message form, so that a change to it needs no release of the host.',
      { pathNot: '^(remote-[^/]+|shared-messages)/' },
      { path: '^shared-messages/' },
    ),
    importsOnly(
      'stands-on-nothing',
      'The contract and the sandbox import none of our packages.',
      'shared-api|sandbox',
      [],
    ),
    importsOnly(
      'server-imports-contract',
      'The server imports only shared-api and the manifest checks of platform.',
      'server',
      ['^shared-api/', '^platform/src/manifest', '^sandbox/'],
    ),
    rule(
      'sandbox-only-in-demo',
      'Production code never touches the sandbox.',
      { path: '^server/', pathNot: ['^server/src/(cli/demo|demo/|testing/)', TESTS] },
      { path: '^sandbox/' },
    ),

    rule(
      'features-stand-alone',
      'A feature imports no other. Move what two need down, beside features/.',
      { path: '^(remote-[^/]+|examples/[^/]+)/src/features/([^/]+)/', pathNot: TESTS },
      { path: '^$1/src/features/', pathNot: '^$1/src/features/$2/' },
    ),
    rule(
      'features-stand-on-top',
      'What features share imports none of them.',
      { path: '^(remote-[^/]+|examples/[^/]+)/src/(?!features/)', pathNot: TESTS },
      { path: '^$1/src/features/' },
    ),

    rule(
      'chakra-through-shared-ui',
      'Take Chakra from shared-ui, which holds the one theme.',
      { pathNot: '^(shared-ui|remote-[^/]+)/' },
      { path: CHAKRA },
    ),
    rule(
      'remote-declares-chakra',
      'A remote that bundles a Chakra component of its own lists Chakra in its dependencies.',
      { path: '^remote-' },
      { path: CHAKRA, dependencyTypesNot: ['npm'] },
    ),

    ...SERVER_MODULES.map((name, index) =>
      rule(
        'module-order',
        'A module imports only those before it. To hear from a later one, it declares a port.',
        { path: `^server/src/modules/${name}/` },
        {
          path: '^server/src/modules/',
          pathNot: `^server/src/modules/(${SERVER_MODULES.slice(0, index + 1).join('|')})/|${OWNERSHIP}`,
        },
      ),
    ),
    rule(
      'module-has-a-place',
      'Give a new module its place in SERVER_MODULES.',
      { path: `^server/src/modules/(?!(${SERVER_MODULES.join('|')})/)[^/]+/` },
      {},
    ),
    rule(
      'module-through-index',
      'A module imports another only through its index.ts.',
      { path: '^server/src/modules/([^/]+)/' },
      { path: '^server/src/modules/', pathNot: `^server/src/modules/($1/|[^/]+/index\\.ts$)|${OWNERSHIP}` },
    ),
    rule(
      'core-knows-no-module',
      'core and providers stand below every module.',
      { path: '^server/src/(core|providers)/' },
      { path: '^server/src/modules/' },
    ),

    rule(
      'no-cycles',
      'Files must not import each other in a circle. Types alone may, since they are gone at run time.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    rule(
      'resolvable',
      'An import that leads nowhere would slip past every rule above. Is the package a dependency?',
      {},
      { couldNotResolve: true, pathNot: CHAKRA },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(|[^/]+/)(dist|\\.cache|\\.data|test-results|playwright-report)/' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
