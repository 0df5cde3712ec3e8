import type { ComponentType } from 'react';

/** The module under which the build exposes a remote's single-spa lifecycles. */
export const LIFECYCLES_MODULE = './single-spa';

export interface LifecycleProps {
  /** Unique among all that is mounted. */
  name: string;
  domElement: HTMLElement;
  /** The page to open. */
  path: string;
  /** Puts what the shell would otherwise give around the page: theme, router, slots and data cache. */
  Frame: ComponentType<{ path: string }>;
}

export type Lifecycles = Record<
  'bootstrap' | 'mount' | 'unmount',
  (props: LifecycleProps) => Promise<unknown>
>;
