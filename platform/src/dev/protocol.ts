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

/** What a page has when it was served for a remote in development. */
export interface HotComponents {
  /** React's development build, by module. The host runs on it in place of its own. */
  react: Record<string, object>;
  /** Gives a file its `$RefreshReg$`. */
  registrar(file: string): (type: unknown, name: string) => void;
  /** Every file's `$RefreshSig$`. */
  signer(): unknown;
  /** Shows what has been registered since the last call. */
  refresh(): void;
  /** The tool of release 1.0.0 passes each element's type through this. */
  standIn<T>(type: T): T;
}
