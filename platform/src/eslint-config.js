// ESLint's rules for code that runs in a browser: no web API or built-in that one of the oldest browsers lacks.
import { createRequire } from 'node:module';
import compat from 'eslint-plugin-compat';
import { OLDEST_BROWSERS } from './manifest/oldest-browsers.js';

/** @type {import('@mdn/browser-compat-data').CompatData} */
const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** shared-auth supplies it. */
const POLYFILLS = ['AbortSignal.any'];

/** Without types, a method is known only by its name. These names mean nothing else. */
const NEWER_METHODS = [
  'checkVisibility',
  'showPopover',
  'startViewTransition',
  'isWellFormed',
  'toWellFormed',
];

/** @param {import('@mdn/browser-compat-data').Identifier} feature */
const browsersWithout = ({ __compat }) =>
  Object.entries(OLDEST_BROWSERS).flatMap(([name, version]) => {
    const support = Reflect.get(__compat?.support ?? {}, name === 'iOS' ? 'safari_ios' : name.toLowerCase());
    const isThere = [support]
      .flat()
      .some((one) => parseFloat(String(one?.version_added).replace('≤', '')) <= Number(version));
    return isThere ? [] : [`${name} ${version}`];
  });

/** The plugin overlooks newer static methods, such as `URL.canParse` and `Object.groupBy`. Its own data has them. */
const newerStatics = [
  ...Object.entries(api).flatMap(([object, members]) =>
    Object.entries(members)
      .filter(([member]) => member.endsWith('_static'))
      .map(([member, feature]) => ({ object, property: member.replace('_static', ''), feature })),
  ),
  ...Object.entries(javascript.builtins ?? {}).flatMap(([object, members]) =>
    Object.entries(members).map(([property, feature]) => ({ object, property, feature })),
  ),
].flatMap(({ object, property, feature }) => {
  const lacking = POLYFILLS.includes(`${object}.${property}`)
    ? []
    : browsersWithout(/** @type {never} */ (feature));
  return lacking.length > 0 ? [{ object, property, message: `It is not in ${lacking.join(', ')}.` }] : [];
});

export default {
  plugins: { compat },
  settings: {
    browsers: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name} ${version}`),
    lintAllEsApis: true,
    polyfills: POLYFILLS,
  },
  rules: {
    'compat/compat': 'error',
    'no-restricted-properties': [
      'error',
      ...newerStatics,
      ...NEWER_METHODS.map((property) => ({ property, message: 'It is not in Safari 16.0.' })),
    ],
  },
};
