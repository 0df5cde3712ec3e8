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
] as const;
export type SharedModule = (typeof SHARED_MODULES)[number];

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
