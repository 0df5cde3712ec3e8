/** Shared modules that the host fetches only when a page imports them, and the name of each one's chunk. */
export const ON_DEMAND_CHUNKS = { 'moment-timezone': 'time-zones' } as const;
export type OnDemandModule = keyof typeof ON_DEMAND_CHUNKS;

/** The modules that exist once in the page. The host hands them over, and a remote never bundles them. */
export const SHARED_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'react-router-dom',
  'react-hook-form',
  'swr',
  'swr/immutable',
  'swr/infinite',
  'swr/mutation',
  '@emotion/react',
  '@hearthline/shared-auth',
  '@hearthline/shared-ui',
  '@hearthline/shared-ui/chakra-context',
  'moment-timezone',
] as const;
export type SharedModule = (typeof SHARED_MODULES)[number];

/** These may lose a name within a major version, so the gate compares their names as well as their versions. */
export const OUR_SHARED_MODULES: string[] = SHARED_MODULES.filter((one) => one.startsWith('@hearthline/'));

/** `swr/infinite` gives `swr`. */
export function packageOf(module: string): string {
  return module.split('/', module.startsWith('@') ? 2 : 1).join('/');
}

/** Why a remote may not import this, if bundling it would make a second copy of something that is shared. */
export function whyNotImportable(module: string): string | undefined {
  if ((SHARED_MODULES as readonly string[]).includes(module)) return undefined;
  const name = packageOf(module);
  if (name === 'react-router') return `Import react-router-dom in place of ${module}: the host shares that.`;
  if (!['react', 'react-dom', 'react-router-dom', 'swr'].includes(name)) return undefined;
  const shared = SHARED_MODULES.filter((one) => packageOf(one) === name);
  return `The host does not share ${module}, and a second copy would not work. It shares ${shared.join(', ')}.`;
}
