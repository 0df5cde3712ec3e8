import { findRoute, shapeOf } from './find-route';

/** First segments that the host and the server answer themselves. */
const RESERVED = [
  '',
  'login',
  'loggedout',
  'mfa',
  'mfa-create',
  'changepassword',
  'activate',
  'account',
  '403',
  '404',
  '500',
  'api',
  'embed',
  'aspx',
  'legacy',
  'hooks',
  'usercontrols',
  'remotes',
  'healthz',
  'readyz',
  'metrics',
  'reset-pins',
  'auth-saml',
  'ds',
  'iconredirect',
  'link-account',
  'link-partner',
  'engagements',
];

interface Whereabouts {
  keywords?: string[];
  under?: string;
}

interface Declared {
  name: string;
  routes: ({ path: string } & Whereabouts)[];
  navigation: { label: string; path: string }[];
  search?: { label: string; opens: string }[];
  fills?: ({ slot: string; label: string } & Whereabouts)[];
}

/** Where the navigation or the search would lead nowhere. */
function linkProblems({ routes, navigation, search = [], fills = [] }: Declared): string[] {
  const links = [
    ...navigation.map(({ label, path }) => ({ what: `The navigation item "${label}"`, path })),
    ...search.map(({ label, opens }) => ({ what: `The search source "${label}"`, path: opens })),
  ];
  return [
    ...links
      .filter(({ path }) => !findRoute(routes, path))
      .map(({ what, path }) => `${what} leads to ${path}, which is none of this remote's routes.`),
    ...[...routes, ...fills]
      .filter(({ under }) => under && !navigation.some(({ path }) => path === under))
      .map(({ under }) => `A page is under ${under}, which is none of this remote's navigation items.`),
    ...routes
      .filter(({ path, keywords }) => keywords && /[:*]/.test(path))
      .map(({ path }) => `The route ${path} has keywords, but the search cannot fill in its parameters.`),
    ...fills
      .filter(({ slot, keywords, under }) => (keywords || under) && !slot.startsWith('legacy-page@'))
      .map(({ label }) => `The fill "${label}" is no page, so it takes neither keywords nor under.`),
  ];
}

/** What is wrong with a declaration whose every field has the right form. */
export function declarationProblems(declared: Declared): string[] {
  const { name, routes } = declared;
  const problems = name === 'host' ? ['A remote cannot be called "host".'] : [];
  const shapes = new Set<string>();
  for (const { path } of routes) {
    const shape = shapeOf(path);
    const first = shape.split('/')[1] ?? '';
    if (RESERVED.includes(first)) problems.push(`The route ${path} belongs to the portal itself.`);
    if (/^[:*]/.test(first)) problems.push(`The route ${path} must start with a fixed segment.`);
    if (shapes.has(shape)) problems.push(`The route ${path} is declared twice.`);
    shapes.add(shape);
  }
  return [...problems, ...linkProblems(declared)];
}
