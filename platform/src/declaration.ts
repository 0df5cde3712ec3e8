import { Gate } from '@hearthline/shared-api';
import * as v from 'valibot';

const Path = v.pipe(v.string(), v.regex(/^\/(?!\/)/, 'A path starts with one slash'));

/** A file beside `remote.ts`, without its extension, whose default export is a component. */
const Module = v.pipe(v.string(), v.startsWith('./', 'A module is named relative to remote.ts'));

/** How staff come to a page. */
const whereabouts = {
  /** Words that staff might search for, beside its name. */
  keywords: v.optional(v.array(v.string())),
  /** The path of the remote's navigation entry that leads to this page, where its own path does not continue that. */
  under: v.optional(Path),
};

/** A request that a page makes with `useApi` as it opens. A text may hold `{today}`, `{weekStart}` or `{weekEnd}`. */
const FirstRead = v.object({
  call: v.object({
    method: v.picklist(['GET', 'POST']),
    path: v.pipe(v.string(), v.regex(/^\/api\/[\w/-]+$/, 'A read is a path under /api/, without parameters')),
  }),
  query: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
  body: v.optional(v.record(v.string(), v.unknown())),
});

export const RouteDeclaration = v.object({
  /** A react-router pattern, such as `/profiles/:id/edit`. */
  path: Path,
  /** For the browser's tab: "Profiles" gives "Profiles | Hearthline". */
  title: v.string(),
  module: Module,
  gate: v.optional(Gate, {}),
  /** The host starts these with the page's scripts. */
  reads: v.optional(v.array(FirstRead)),
  /** Shown in place of the page when the gate's feature is off. */
  featureOffMessage: v.optional(v.string()),
  /** Sends a user without the right to their start page, in place of /403. */
  toStartWhenDenied: v.optional(v.boolean()),
  ...whereabouts,
});

export const NavigationItem = v.object({
  label: v.string(),
  /** The item is shown to those who pass the gate of this path's route. */
  path: Path,
  /** The name of a Lucide icon, such as `calendar-days`. The build puts its drawing in the manifest. */
  icon: v.string(),
  /** Entries with the same section, from any remote, are the tabs of one item of that name. */
  section: v.string(),
  order: v.number(),
  /** A GET call that answers with a number, shown beside the label when above zero. */
  badge: v.optional(
    v.object({ path: Path, label: v.string(), refreshSeconds: v.number(), stream: v.optional(Path) }),
  ),
  /** Also puts the item in the bottom bar of a phone, under this label. */
  bottomBar: v.optional(v.string()),
});

const SlotId = v.pipe(v.string(), v.regex(/^[a-z][a-z-]*@\d+$/, 'A slot looks like header-action@1'));

export const FillDeclaration = v.object({
  slot: SlotId,
  module: Module,
  /** Tells it from the slot's other fills, where a page chooses among them. */
  key: v.optional(v.string()),
  /** What users call it: on its tab, or should it be unavailable. */
  label: v.string(),
  gate: v.optional(Gate, {}),
  /** Among the slot's other fills. */
  order: v.optional(v.number(), 0),
  ...whereabouts,
});

const SearchSource = v.object({
  /** The heading of its results. */
  label: v.string(),
  /** A GET call that takes `search` and answers with `SearchResults`. */
  path: v.pipe(v.string(), v.regex(/^\/api\/[\w/-]+$/, 'A source is a path under /api/, without a query')),
  /** The address of a result, with `:id` for its `Id`. Those who pass the gate of its route get the source. */
  opens: v.pipe(Path, v.regex(/:id\b/, 'A result needs :id in its address')),
  /** Among the other sources. */
  order: v.optional(v.number(), 0),
});

export const RemoteDeclaration = v.object({
  name: v.pipe(
    v.string(),
    v.regex(/^[a-z][a-z0-9-]{0,39}$/, 'A name is lower-case letters, digits and hyphens'),
  ),
  routes: v.array(RouteDeclaration),
  navigation: v.optional(v.array(NavigationItem), []),
  search: v.optional(v.array(SearchSource)),
  fills: v.optional(v.array(FillDeclaration), []),
  /** The slots that it cannot work without. It goes live only where each has a fill. */
  needs: v.optional(v.array(SlotId), []),
});
export type RemoteDeclaration = v.InferInput<typeof RemoteDeclaration>;

/** The default export of a remote's `src/remote.ts`. It is plain data: the build copies it into the manifest. */
export function defineRemote(declaration: RemoteDeclaration): RemoteDeclaration {
  return declaration;
}
