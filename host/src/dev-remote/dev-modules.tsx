import { HOT_COMPONENTS, type HotComponents } from '@hearthline/platform/dev';
import type { RemoteBuild } from '@hearthline/platform/release';
import { Notice } from '@hearthline/shared-ui';
import { Component, type ComponentType, type ReactNode } from 'react';
import { development, forgetBuild, requestModule } from '../remotes/containers';
import { reloadRemote } from '../remotes/remote-loader';

const hot = Reflect.get(globalThis, HOT_COMPONENTS) as HotComponents;

/** Shows a developer what was thrown. react-refresh mounts a failed boundary afresh after the next save. */
class UntilNextEdit extends Component<{ children: ReactNode }, { error?: string }> {
  override state: { error?: string } = {};
  static getDerivedStateFromError = (error: unknown) => ({ error: String(error) });

  override render() {
    if (this.state.error === undefined) return this.props.children;
    return (
      <Notice status="error" title="This threw while rendering. Save a fix to see it again." m="4">
        {this.state.error}
      </Notice>
    );
  }
}

const loaded = new Set<string>();

development.standIn = (module, exported) => {
  const Exported = exported as ComponentType;
  const Shown = (props: object) => (
    <UntilNextEdit>
      <Exported {...props} />
    </UntilNextEdit>
  );
  // So an edit shows even when the module's export is a class, or has no name.
  hot.registrar(module)(Shown, 'default');
  loaded.add(module);
  return Shown;
};

/** Runs the new build of every module in use, whose components then take the old ones' place. */
export async function takeNewBuild(build: RemoteBuild): Promise<void> {
  if (loaded.size === 0) return reloadRemote(build.name);
  forgetBuild(build);
  await Promise.all([...loaded].map((module) => requestModule(build, module).loaded));
  hot.refresh();
}
