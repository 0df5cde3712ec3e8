import * as emotion from '@emotion/react';
import { type OnDemandModule, packageOf, type SharedModule } from '@hearthline/platform';
import * as sharedAuth from '@hearthline/shared-auth';
import * as sharedUi from '@hearthline/shared-ui';
import * as chakraContext from '@hearthline/shared-ui/chakra-context';
import { createInstance, type ModuleFederation } from '@module-federation/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as reactDomClient from 'react-dom/client';
import * as hookForm from 'react-hook-form';
import * as router from 'react-router-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import * as swr from 'swr';
import * as swrImmutable from 'swr/immutable';
import * as swrInfinite from 'swr/infinite';
import * as swrMutation from 'swr/mutation';
import { releaseStore } from '../release/release-store';

const libraries: Record<Exclude<SharedModule, OnDemandModule>, object> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  'react-dom/client': reactDomClient,
  'react-router-dom': router,
  'react-hook-form': hookForm,
  swr,
  'swr/immutable': swrImmutable,
  'swr/infinite': swrInfinite,
  'swr/mutation': swrMutation,
  '@emotion/react': emotion,
  '@hearthline/shared-auth': sharedAuth,
  '@hearthline/shared-ui': sharedUi,
  '@hearthline/shared-ui/chakra-context': chakraContext,
};

const onDemand: Record<OnDemandModule, () => Promise<{ default: object }>> = {
  'moment-timezone': () => import(/* webpackChunkName: "time-zones" */ 'moment-timezone'),
};

async function fetchLibrary(name: string, load: () => Promise<{ default: object }>) {
  try {
    const library = (await load()).default;
    return () => library;
  } catch (error) {
    // The runtime would give this failure to every later page, and to Retry.
    for (const share of Object.values(federation().shareScopeMap.default?.[name] ?? {})) share.loading = null;
    throw error;
  }
}

/** Starts the federation runtime, and offers remotes the host's own copy of each shared library. */
function start(): ModuleFederation {
  const { provides } = releaseStore.getState().release.host;
  // Remotes are built without the runtime's core, and look for it here.
  Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });
  const offer = (name: string, source: object) => [
    name,
    {
      version: provides[packageOf(name)],
      shareConfig: { singleton: true, requiredVersion: false },
      ...source,
    },
  ];
  return createInstance({
    name: 'host',
    remotes: [],
    shareStrategy: 'loaded-first',
    shared: Object.fromEntries([
      ...Object.entries(libraries).map(([name, library]) => offer(name, { lib: () => library })),
      ...Object.entries(onDemand).map(([name, load]) => offer(name, { get: () => fetchLibrary(name, load) })),
    ]),
  });
}

let instance: ModuleFederation | undefined;

export const federation = (): ModuleFederation => (instance ??= start());
