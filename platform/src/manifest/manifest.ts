import semver from 'semver';
import * as v from 'valibot';
import { FillDeclaration, NavigationItem, RemoteDeclaration, RouteDeclaration } from '../declaration';
import { declarationProblems } from './declaration-problems';

export const MANIFEST_FILE = 'manifest.json';

const Version = v.pipe(
  v.string(),
  v.check((text) => semver.valid(text) === text, 'A version looks like 1.4.0 or 1.4.0-beta.1'),
);

const Range = v.pipe(
  v.string(),
  v.check((text) => text !== '' && semver.validRange(text) !== null, 'A range looks like ^1.4.0'),
);

const FilePath = v.pipe(
  v.string(),
  v.maxLength(200),
  v.regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/, 'A file has a plain path inside its artifact'),
);

/** Shapes on a 24 by 24 grid. The host draws them, so only geometry is allowed. */
const IconDrawing = v.array(
  v.tuple([
    v.picklist(['path', 'circle', 'ellipse', 'rect', 'line', 'polyline', 'polygon']),
    v.record(v.pipe(v.string(), v.regex(/^(d|points|width|height|fill|r|[cr][xy]|[xy][12]?)$/)), v.string()),
  ]),
);
export type IconDrawing = v.InferOutput<typeof IconDrawing>;

/** Exported names, by shared module. */
const Names = v.record(v.string(), v.array(v.string()));

const artifact = {
  version: Version,
  /** The versions of the server's API that this build works with. */
  api: Range,
  /** The script that starts it. */
  entry: FilePath,
  files: v.record(
    FilePath,
    v.object({
      integrity: v.pipe(v.string(), v.regex(/^sha384-[A-Za-z0-9+/]{64}$/, 'A hash is a base64 SHA-384')),
      size: v.pipe(v.number(), v.integer(), v.minValue(0)),
    }),
  ),
};

const HostManifest = v.object({
  kind: v.literal('host'),
  name: v.literal('host'),
  ...artifact,
  /** The version of each library that the host hands to remotes. */
  provides: v.record(v.string(), Version),
  /** What our own shared modules export. */
  offers: v.optional(Names),
  /** Runs before the entry, in a browser that uses a development server. */
  developmentEntry: v.optional(FilePath),
  favicon: FilePath,
  /** The scripts that are loaded after sign-in. */
  portalFiles: v.array(FilePath),
  /** The scripts of each shared module that is fetched on demand. */
  onDemandFiles: v.optional(v.record(v.string(), v.array(FilePath))),
});
export type HostManifest = v.InferOutput<typeof HostManifest>;

/** What the build adds to a route or a fill: its scripts, the host's on-demand modules that they import, and the ids of its style sheets. */
const built = {
  files: v.array(FilePath),
  onDemand: v.optional(v.array(v.string())),
  sheets: v.optional(v.array(v.string())),
};

const RemoteManifest = v.object({
  kind: v.literal('remote'),
  name: RemoteDeclaration.entries.name,
  ...artifact,
  /** The versions of the host's libraries that this build works with. */
  shared: v.record(v.string(), Range),
  /** What it takes from our own shared modules. Where a build does not say, the server reads its scripts. */
  imports: v.optional(Names),
  /** The global that the entry defines. */
  container: v.pipe(v.string(), v.regex(/^remote_\w+$/)),
  /** Whether it exposes single-spa lifecycles for each page. */
  hasLifecycles: v.optional(v.boolean()),
  routes: v.array(v.object({ ...RouteDeclaration.entries, ...built })),
  navigation: v.array(v.object({ ...NavigationItem.entries, drawing: IconDrawing })),
  fills: v.optional(v.array(v.object({ ...FillDeclaration.entries, ...built })), []),
  search: RemoteDeclaration.entries.search,
  needs: RemoteDeclaration.entries.needs,
});
export type RemoteManifest = v.InferOutput<typeof RemoteManifest>;

const Manifest = v.variant('kind', [HostManifest, RemoteManifest]);
export type Manifest = HostManifest | RemoteManifest;

function unlistedFiles(manifest: Manifest): string[] {
  const needed =
    manifest.kind === 'host'
      ? [
          manifest.favicon,
          manifest.developmentEntry ?? manifest.entry,
          ...manifest.portalFiles,
          ...Object.values(manifest.onDemandFiles ?? {}).flat(),
        ]
      : [...manifest.routes, ...manifest.fills].flatMap((part) => part.files);
  return [...new Set([manifest.entry, ...needed])]
    .filter((file) => !Object.hasOwn(manifest.files, file))
    .map((file) => `${file} is needed, but is not among the files.`);
}

export const describeIssues = (issues: v.BaseIssue<unknown>[]): string[] =>
  issues.map((issue) => [v.getDotPath(issue), issue.message].filter(Boolean).join(': '));

export const refusal = (subject: string, problems: string[]): Error =>
  new Error([`${subject} is not valid:`, ...problems].join('\n  - '));

/** Throws an error that lists every problem. */
export function parseManifest(data: unknown): Manifest {
  const result = v.safeParse(Manifest, data);
  if (!result.success) throw refusal('The manifest', describeIssues(result.issues));
  const manifest = result.output;
  const problems = [
    ...unlistedFiles(manifest),
    ...(manifest.kind === 'remote' ? declarationProblems(manifest) : []),
  ];
  if (problems.length > 0) throw refusal(`The manifest of ${manifest.name}`, problems);
  return manifest;
}
