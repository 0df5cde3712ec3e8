import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';

const { resolve } = createRequire(import.meta.url);

const SOURCES = 'hearthline-remote-sources';

/** The chunk that holds the lifecycles of all of a remote's pages, and none of the pages. */
export const LIFECYCLES_CHUNK = 'single-spa';

/**
 * A page's single-spa lifecycles, as a module with no file, so that no team has to write them. The page stays in the
 * chunk from which the portal loads it.
 */
export function lifecyclesRequest(pageModule: string, chunkName: string): string {
  const source = `
import { Component, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import singleSpaReact from 'single-spa-react';
const { default: Page } = await import(/* webpackChunkName: "${chunkName}" */ ${JSON.stringify(`${SOURCES}/${posix.normalize(pageModule)}`)});
export default singleSpaReact({
  React: { Component, createElement },
  ReactDOMClient: { createRoot },
  rootComponent: ({ Providers }) => createElement(Providers, null, createElement(Page)),
  suppressComponentDidCatchWarning: true,
});`;
  return `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`;
}

/** The remote need not install the library. Both paths stay out of the source, and so out of the build. */
export const lifecyclesAlias = (dir: string) => ({
  [SOURCES]: join(dir, 'src'),
  'single-spa-react$': join(dirname(resolve('single-spa-react/package.json')), 'lib/esm/single-spa-react.js'),
});
