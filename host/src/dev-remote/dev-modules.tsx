import { HOT_COMPONENTS } from '@hearthline/platform/dev';
import type { RemoteBuild } from '@hearthline/platform/release';
import { Notice } from '@hearthline/shared-ui';
import { getInstance } from '@module-federation/runtime';
import { Component, type ComponentType, type ReactNode } from 'react';
import { createHotComponents } from './hot-components';

const hot = createHotComponents();
Reflect.set(globalThis, HOT_COMPONENTS, hot);

interface CatchState {
  edits?: number;
  error?: string;
}

/** Shows a developer what was thrown, and tries again after the next save. */
class UntilNextEdit extends Component<{ edits: number; children: ReactNode }, CatchState> {
  override state: CatchState = {};
  static getDerivedStateFromError = (error: unknown) => ({ error: String(error) });
  static getDerivedStateFromProps = ({ edits }: { edits: number }, state: CatchState) =>
    edits === state.edits ? null : { edits, error: undefined };

  override render() {
    if (this.state.error === undefined) return this.props.children;
    return (
      <Notice status="error" title="This threw while rendering. Save a fix to see it again." m="4">
        {this.state.error}
      </Notice>
    );
  }
}

/** Loads a development server's modules. Each build is a new container, whose code takes the old one's place. */
export function createDevModules(origin: string, { container, entry }: RemoteBuild) {
  const loaded = new Map<string, { Latest: ComponentType; Shown: ComponentType }>();
  let builds = 0;
  let current: string | undefined;

  async function load(module: string): Promise<ComponentType> {
    const federation = getInstance();
    if (!current) {
      current = `${container}_build_${++builds}`;
      Reflect.deleteProperty(globalThis, container);
      federation?.registerRemotes([
        { name: current, entry: `${origin}/${entry}?build=${builds}`, entryGlobalName: container },
      ]);
    }
    const exports = await federation
      ?.loadRemote<{ default?: ComponentType }>(current + module.slice(1))
      .catch((error: unknown) => {
        // A container remembers its failures.
        current = undefined;
        throw error;
      });
    if (!exports?.default) throw new Error(`${module} has no default export.`);

    const Latest = hot.standIn(exports.default);
    const known = loaded.get(module) ?? { Latest, Shown };
    function Shown(props: object) {
      return (
        <UntilNextEdit edits={hot.useEdits()}>
          <known.Latest {...props} />
        </UntilNextEdit>
      );
    }
    loaded.set(module, Object.assign(known, { Latest }));
    return known.Shown;
  }

  return {
    load,
    async takeNewBuild() {
      current = undefined;
      await Promise.all([...loaded.keys()].map(load));
      hot.refresh();
    },
  };
}
