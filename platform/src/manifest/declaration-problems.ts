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

interface Declared {
  name: string;
  routes: { path: string }[];
  navigation: { label: string; path: string }[];
}

/** What is wrong with a declaration whose every field has the right form. */
export function declarationProblems({ name, routes, navigation }: Declared): string[] {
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
  for (const { label, path } of navigation) {
    if (!findRoute(routes, path))
      problems.push(
        `The navigation item "${label}" leads to ${path}, which is none of this remote's routes.`,
      );
  }
  return problems;
}
