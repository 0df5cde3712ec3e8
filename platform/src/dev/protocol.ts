// What `hearthline-remote dev`, the code that it serves and the host agree on.
import type { RemoteBuild } from '../manifest/release';

/** A stream of server-sent events, each a `DevState`. */
export const DEV_EVENTS_PATH = '/events';

export interface DevState {
  /** The last build that succeeded. */
  build?: RemoteBuild;
  /** Why the latest one did not. */
  problem?: string;
}

/** The global under which the host offers its `HotComponents`. */
export const HOT_COMPONENTS = '__hearthlineHotComponents';

/** `registrar` and `signer` take the calls that React's Fast Refresh transform writes. */
export interface HotComponents {
  registrar(file: string): (type: unknown, name: string) => void;
  signer(): (type?: unknown, hooks?: string, alwaysReset?: boolean, customHooks?: () => unknown[]) => unknown;
  /** What to render in a component's place, so that a later build can change it. */
  standIn<T>(type: T): T;
}
