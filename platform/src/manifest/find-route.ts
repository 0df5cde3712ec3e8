const segmentsOf = (path: string) => path.toLowerCase().split('/').filter(Boolean);

function matches([part, ...pattern]: string[], path: string[]): boolean {
  if (part === undefined) return path.length === 0;
  if (part === '*') return true;
  if (part.endsWith('?') && matches(pattern, path)) return true;
  const [segment, ...rest] = path;
  if (segment === undefined) return false;
  return (part.startsWith(':') || part.replace(/\?$/, '') === segment) && matches(pattern, rest);
}

const weightOf = (part: string) => (part === '*' ? -2 : part.startsWith(':') ? 4 : 11);

const rankOf = (pattern: string) => segmentsOf(pattern).reduce((rank, part) => rank + weightOf(part), 0);

/** The route that react-router would choose for a path, for code that runs without it. */
export function findRoute<Route extends { path: string }>(routes: Route[], path: string): Route | undefined {
  const segments = segmentsOf(path.replace(/[?#].*/s, ''));
  return routes
    .filter((route) => matches(segmentsOf(route.path), segments))
    .sort((a, b) => rankOf(b.path) - rankOf(a.path))[0];
}

/** Two patterns of one shape match the same addresses, whatever their parameters are called. */
export function shapeOf(pattern: string): string {
  return `/${segmentsOf(pattern).join('/')}`.replace(/:\w+/g, ':');
}
