import { join } from 'node:path';
import type { Compiler } from 'webpack';
import { type SharedModule, whyNotImportable } from '../shared-modules';

const CHAKRA_PROVIDER = /@chakra-ui[\\/]react[\\/]dist[\\/]esm[\\/]styled-system[\\/]provider\.js$/;
const CHAKRA_CONTEXT: SharedModule = '@hearthline/shared-ui/chakra-context';

/** Keeps a remote from bundling a second copy of anything that must exist once. */
export function singletonPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('singletons', (compilation, { normalModuleFactory }) => {
    normalModuleFactory.hooks.beforeResolve.tap('singletons', (data) => {
      // A Chakra component that the remote bundles has to find the host's theme.
      if (CHAKRA_PROVIDER.test(join(data.context, data.request))) data.request = CHAKRA_CONTEXT;

      const reason = whyNotImportable(data.request);
      if (reason)
        compilation.errors.push(new compiler.webpack.WebpackError(`${data.contextInfo.issuer}: ${reason}`));
    });
  });
}
