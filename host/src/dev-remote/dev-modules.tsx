import { HOT_COMPONENTS } from '@hearthline/platform/dev';
import type { RemoteBuild } from '@hearthline/platform/release';
import { Notice } from '@hearthline/shared-ui';
import { Component, type ComponentType, type ReactNode } from 'react';
import { development, forgetBuild, requestModule } from '../remotes/containers';
import { reloadRemote } from '../remotes/remote-loader';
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

const loaded = new Map<string, { Latest: ComponentType; Shown: ComponentType }>();

development.standIn = (module, component) => {
  const Latest = hot.standIn(component as ComponentType);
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
};

/** Runs the new build of every module in use, whose components then take the old ones' place. */
export async function takeNewBuild(build: RemoteBuild): Promise<void> {
  if (loaded.size === 0) return reloadRemote(build.name);
  forgetBuild(build);
  await Promise.all([...loaded.keys()].map((module) => requestModule(build, module).loaded));
  hot.refresh();
}
