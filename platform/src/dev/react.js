// Under `hearthline-remote dev`, a remote imports this as `react`. Each build has its own `BUILD`, so a hook
// whose dependencies are unchanged still takes up the edited code.
import React from 'react';

// @ts-expect-error React's types are written as one CommonJS export.
export * from 'react';
export default React;

const BUILD = {};

/** @param {(work: never, needs: never) => unknown} hook */
const perBuild = (hook) => (/** @type {never} */ work, /** @type {unknown[] | undefined} */ needs) =>
  hook(work, /** @type {never} */ (needs && [...needs, BUILD]));

export const useCallback = perBuild(React.useCallback);
export const useEffect = perBuild(React.useEffect);
export const useLayoutEffect = perBuild(React.useLayoutEffect);
export const useMemo = perBuild(React.useMemo);
