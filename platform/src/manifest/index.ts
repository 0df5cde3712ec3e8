export { findRoute } from './find-route';
export { gateProblems, type Lineup, problemsOfChange, sharingProblems } from './gate';
export {
  type HostManifest,
  type IconDrawing,
  type Manifest,
  MANIFEST_FILE,
  parseManifest,
  type RemoteManifest,
} from './manifest';
export { BROWSER_IS_NEW_ENOUGH, OLDEST_BROWSERS } from './oldest-browsers.js';
export {
  artifactUrl,
  CONFIG_ELEMENT_ID,
  describeBuild,
  type Release,
  RELEASE_ELEMENT_ID,
  type ReleasedRemote,
  RESET_PINS_PATH,
  type VersionSource,
} from './release';
