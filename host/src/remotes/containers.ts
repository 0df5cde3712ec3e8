import { artifactUrl, type RemoteBuild } from '@hearthline/platform/release';
import { portalOrigin } from '@hearthline/shared-auth';
import { federation } from './federation';

/** One try at running a version. A failed one is never used again, since it remembers its failures. */
type Attempt = Promise<string>;

interface Container {
  tries: number;
  attempt?: Attempt;
  modules: Map<string, unknown>;
}

// The name holds the version, so nothing here is shared between two versions.
const containers = new Map<string, Container>();

function containerOf({ container: name }: RemoteBuild): Container {
  const container = containers.get(name) ?? { tries: 0, modules: new Map() };
  containers.set(name, container);
  return container;
}

/** Runs the entry, checked against its hash, and takes what it defines before another attempt can replace it. */
function runEntry(build: RemoteBuild, url: URL): Promise<object> {
  return new Promise((resolve, reject) => {
    // A browser skips the check when the hash is missing or malformed.
    if (!build.baseUrl && !/^sha384-[A-Za-z0-9+/]{64}$/.test(build.integrity))
      return reject(new Error(`The release has no hash for ${url}.`));

    const script = document.createElement('script');
    if (!build.baseUrl) script.integrity = build.integrity;
    script.crossOrigin = 'anonymous';
    script.src = url.href;
    script.onload = script.onerror = () => {
      const exports: unknown = Reflect.get(globalThis, build.container);
      Reflect.deleteProperty(globalThis, build.container);
      script.remove();
      if (exports) resolve(exports);
      else reject(new Error(`${url} did not arrive, did not match its hash, or did not run.`));
    };
    document.head.append(script);
  });
}

const entryUrl = (build: RemoteBuild) =>
  build.baseUrl
    ? new URL(`${build.baseUrl.replace(/\/$/, '')}/${build.entry}`)
    : new URL(artifactUrl(build, build.entry), portalOrigin());

async function begin(build: RemoteBuild, count: number): Attempt {
  const url = entryUrl(build);
  // A hung request never recovers at its address, and a cache may hold a bad copy. The chunks get the query too.
  if (count > 1) url.search = `attempt=${count}.${Date.now()}`;
  // An entry needs the runtime as soon as it runs.
  const runtime = federation();
  const exports = await runEntry(build, url);

  // The runtime looks for an entry under its global name before it fetches one.
  const name = `${build.container}_attempt_${count}`;
  Reflect.set(globalThis, name, exports);
  runtime.registerRemotes([{ name, entry: url.href, entryGlobalName: name }]);
  return name;
}

/**
 * Runs an entry before any of its modules is wanted. It is fetched first, behind whatever else the tab is loading, so
 * that an entry which does not arrive costs no try. Safari has no prefetch link.
 */
export async function beginAhead(build: RemoteBuild): Promise<void> {
  const container = containerOf(build);
  if (build.baseUrl || container.tries > 0) return;
  const response = await fetch(new Request(entryUrl(build), { priority: 'low' }));
  await response.arrayBuffer();
  if (!response.ok || container.tries > 0) return;
  const attempt = (container.attempt = begin(build, ++container.tries));
  await attempt.catch(() => {
    if (container.attempt === attempt) container.attempt = undefined;
  });
}

/** A module's default export, if it has been loaded. */
export const peekModule = (build: RemoteBuild, module: string): unknown =>
  containers.get(build.container)?.modules.get(module);

/** While a remote is in development, this gives what is shown in place of each of its modules. */
export const development: { standIn?(module: string, component: unknown): unknown } = {};

/** One try, with no time limit. `abandon` makes the next one start with new requests. */
export function requestModule(
  build: RemoteBuild,
  module: string,
): { loaded: Promise<unknown>; abandon(): void } {
  const container = containerOf(build);
  const { modules } = container;
  const attempt = (container.attempt ??= begin(build, ++container.tries));
  const abandon = () => {
    if (container.attempt === attempt) container.attempt = undefined;
  };

  const loaded = attempt.then(async (name) => {
    const exports = await federation().loadRemote<{ default?: unknown }>(name + module.slice(1));
    if (!exports?.default) throw new Error(`${module} has no default export.`);
    const standIn = build.baseUrl ? development.standIn : undefined;
    if (!modules.has(module)) modules.set(module, standIn?.(module, exports.default) ?? exports.default);
    return modules.get(module);
  });
  loaded.catch(abandon);
  return { loaded, abandon };
}

/** Forgets all that was loaded of a version. What is showing carries on. */
export function forgetBuild(build: RemoteBuild): void {
  Object.assign(containerOf(build), { attempt: undefined, modules: new Map() });
  // A new entry takes up the chunks that are in the page already, and in development they are out of date.
  if (build.baseUrl) Reflect.deleteProperty(globalThis, `webpackChunk${build.container}`);
}
