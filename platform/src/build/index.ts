export { type Artifact, buildArtifact, watchArtifact } from './build-artifact';
export { planHost } from './plan-host';
export { planRemote } from './plan-remote';
export type { BuildOptions, BuildPlan } from './preset';
export { writeArtifact } from './write-artifact';
