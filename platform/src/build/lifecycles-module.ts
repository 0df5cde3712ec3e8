import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);

const SOURCE = `
import { Component, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import singleSpaReact from 'single-spa-react';
export default singleSpaReact({
  React: { Component, createElement },
  ReactDOMClient: { createRoot },
  rootComponent: ({ Frame, path }) => createElement(Frame, { path }),
  suppressComponentDidCatchWarning: true,
});`;

/** A remote's single-spa lifecycles, as a module with no file, so that no team has to write them. */
export const LIFECYCLES_REQUEST = `data:text/javascript;base64,${Buffer.from(SOURCE).toString('base64')}`;

/** The remote need not install the library. Its path stays out of the source, and so out of the build. */
export const lifecyclesAlias = () => ({
  'single-spa-react$': join(dirname(resolve('single-spa-react/package.json')), 'lib/esm/single-spa-react.js'),
});
