import type { ComponentType, ReactNode } from 'react';

/** The module under which the build exposes the single-spa lifecycles of a page's module. */
export const lifecyclesModuleOf = (pageModule: string): string => `./single-spa${pageModule.slice(1)}`;

export interface LifecycleProps {
  /** Unique among all that is mounted. */
  name: string;
  domElement: HTMLElement;
  /** React's contexts do not reach into another root, so this gives the page the theme, router, slots and cache. */
  Providers: ComponentType<{ children: ReactNode }>;
}

export type Lifecycles = Record<
  'bootstrap' | 'mount' | 'unmount',
  (props: LifecycleProps) => Promise<unknown>
>;
