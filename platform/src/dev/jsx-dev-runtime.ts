// Under `hearthline-remote dev`, a remote's JSX compiles to this.
import type { ElementType, Key } from 'react';
import { jsx } from 'react/jsx-runtime';
import { HOT_COMPONENTS, type HotComponents } from './protocol';

export { Fragment } from 'react/jsx-runtime';

const hot = Reflect.get(globalThis, HOT_COMPONENTS) as HotComponents;

export const jsxDEV = (type: ElementType, props: unknown, key?: Key) => jsx(hot.standIn(type), props, key);
