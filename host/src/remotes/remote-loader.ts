import { artifactUrl, type ReleasedRemote } from '@hearthline/platform/release';
import type { ModuleFederation } from '@module-federation/runtime';
import type { ComponentType } from 'react';

const LOAD_TIMEOUT_MS = 10_000;

export interface RemoteLoader {
  /** The component, if it has been loaded already. */
  peek(remote: ReleasedRemote, module: string): ComponentType | undefined;
  load(remote: ReleasedRemote, module: string): Promise<ComponentType>;
  /** Forgets all that was loaded of a remote, so that its next load starts with a new request. */
  reset(remote: ReleasedRemote): void;
}

/** One try at running a remote. A failed one is never used again, since it remembers its failures. */
interface Attempt {
  name: string;
  components: Map<string, ComponentType>;
}

function withTimeout<T>(work: Promise<T>, message: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(message)), LOAD_TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function createRemoteLoader(federation: ModuleFederation): RemoteLoader {
  const current = new Map<string, Attempt>();
  const counts = new Map<string, number>();

  function begin(remote: ReleasedRemote): Attempt {
    const { container } = remote;
    const count = (counts.get(container) ?? 0) + 1;
    counts.set(container, count);
    // A request that hangs never recovers at the same address. The entry passes the query on to its chunks.
    const entry = artifactUrl(remote, remote.entry) + (count > 1 ? `?attempt=${count}` : '');
    const attempt: Attempt = { name: `${container}_attempt_${count}`, components: new Map() };
    Reflect.deleteProperty(globalThis, container);
    federation.registerRemotes([{ name: attempt.name, entry, entryGlobalName: container }]);
    current.set(container, attempt);
    return attempt;
  }

  return {
    peek: (remote, module) => current.get(remote.container)?.components.get(module),
    reset: (remote) => void current.delete(remote.container),

    async load(remote, module) {
      const attempt = current.get(remote.container) ?? begin(remote);
      try {
        const exports = await withTimeout(
          federation.loadRemote<{ default?: ComponentType }>(attempt.name + module.slice(1)),
          `No answer in ${LOAD_TIMEOUT_MS / 1000} seconds.`,
        );
        if (!exports?.default) throw new Error(`${module} has no default export.`);
        attempt.components.set(module, exports.default);
        return exports.default;
      } catch (error) {
        if (current.get(remote.container) === attempt) current.delete(remote.container);
        throw error;
      }
    },
  };
}
