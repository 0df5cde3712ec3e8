// A script of its own, which runs before the host in a browser that uses a development server. Only React's
// development build can refresh, and it looks for the hook as it loads.
import './refresh-hook';
import { HOT_COMPONENTS, type HotComponents } from '@hearthline/platform/dev';
import react from 'react';
import reactDom from 'react-dom';
import reactDomClient from 'react-dom/client';
import { createSignatureFunctionForTransform, performReactRefresh, register } from 'react-refresh/runtime';
import * as jsxRuntime from 'react/jsx-runtime';

Reflect.set(globalThis, HOT_COMPONENTS, {
  react: {
    react,
    'react/jsx-runtime': jsxRuntime,
    'react-dom': reactDom,
    'react-dom/client': reactDomClient,
  },
  registrar: (file) => (type, name) => register(type, `${file} ${name}`),
  signer: createSignatureFunctionForTransform,
  refresh: performReactRefresh,
  standIn: (type) => type,
} satisfies HotComponents);
