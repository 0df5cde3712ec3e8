import { type ComponentType, createContext } from 'react';
import type { Part, PartFinder } from './parts';

export interface MountProps {
  part: Part;
  /** The default export of the part's module. */
  exported: unknown;
}

/** Set where a remote's page is mounted in another way than by rendering its component. */
export const PageMounting = createContext<
  { find(path: string): PartFinder; Mount: ComponentType<MountProps> } | undefined
>(undefined);
