import { type ReleasedRemote, type RemoteBuild, shapeOf } from '@hearthline/platform/release';

/** A page or a fill, as one version of its remote has it. */
export interface Part {
  build: RemoteBuild;
  module: string;
  sheets?: string[];
}

/** Finds the same page or fill in any version, whatever that version calls its module. */
export type PartFinder = (build: RemoteBuild) => Omit<Part, 'build'> | undefined;

export const pageAt =
  (path: string): PartFinder =>
  ({ routes }) =>
    routes.find((route) => shapeOf(route.path) === shapeOf(path));

export const fillLike =
  ({ slot, key, module, label }: { slot: string; key?: string; module: string; label: string }): PartFinder =>
  ({ fills }) => {
    const alike = fills.filter((fill) => fill.slot === slot && fill.key === key);
    const same = alike.find((fill) => fill.module === module) ?? alike.find((fill) => fill.label === label);
    return same ?? (alike.length === 1 ? alike[0] : undefined);
  };

/** The versions that have a part, in the order in which to try them. */
export function candidatesFor(remote: ReleasedRemote, find: PartFinder, hasFallenBack: boolean): Part[] {
  const mayFallBack = remote.source !== 'pin' && remote.source !== 'development';
  const builds = mayFallBack && remote.fallback ? [remote, remote.fallback] : [remote];
  return (hasFallenBack ? builds.reverse() : builds).flatMap((build) => {
    const found = find(build);
    return found ? [{ build, module: found.module, sheets: found.sheets }] : [];
  });
}
