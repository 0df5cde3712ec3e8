// Under `hearthline-remote dev`, a remote's JSX compiles to this, since the host shares only the plain runtime.
import type { ElementType, Key } from 'react';
import { jsx, jsxs } from 'react/jsx-runtime';

export { Fragment } from 'react/jsx-runtime';

export const jsxDEV = (type: ElementType, props: unknown, key?: Key, hasStaticChildren?: boolean) =>
  (hasStaticChildren ? jsxs : jsx)(type, props, key);
