import * as v from 'valibot';

const StoredLayout = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    profileColumnOrder: v.optional(v.array(v.string()), []),
    profileDisplayedColumns: v.array(v.string()),
  }),
);
export type Layout = v.InferOutput<typeof StoredLayout>;

const STANDARD: Layout = {
  profileColumnOrder: [],
  profileDisplayedColumns: [
    'FirstName',
    'LastName',
    'UserType',
    'RoomNumber',
    'LandLine',
    'MobilePhone',
    'Email',
    'Preferences',
  ],
};

/** A row needs a name, for people to know it and to open it by. */
export const showsName = ({ profileDisplayedColumns: shown }: Layout) =>
  shown.includes('FirstName') || shown.includes('LastName');

/** A stored layout, fitted to the columns that exist today. One that cannot be used gives the standard one. */
export function readLayout(text: string | null | undefined, columnIds: string[]): Layout {
  const stored = v.safeParse(StoredLayout, text);
  const layout = stored.success && showsName(stored.output) ? stored.output : STANDARD;
  const order = [
    ...new Set([...layout.profileColumnOrder, ...layout.profileDisplayedColumns, ...columnIds]),
  ].filter((id) => columnIds.includes(id));
  return {
    profileColumnOrder: order,
    profileDisplayedColumns: order.filter((id) => layout.profileDisplayedColumns.includes(id)),
  };
}
