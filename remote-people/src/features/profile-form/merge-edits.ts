import { PROFILE_FIELDS, type ProfileField } from '@hearthline/shared-api/people';
import type { FieldLabels } from '../../profile/use-field-labels';
import type { FormValues } from './form-values';

export type Value = string | boolean | null | undefined;

export interface TheirChange {
  path: ProfileField | `Custom.${number}.value`;
  label: string;
  theirs: Value;
  ours: Value;
  /** Both changed this field, and the form keeps ours. */
  isDisputed: boolean;
}

export interface Conflict {
  changes: TheirChange[];
  /** The lists that they changed. Those merge item by item, with nothing to decide. */
  lists: ('Groups' | 'RelatedProfiles')[];
}

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Their list, with the items that we added, altered and removed. */
function mergeList<Item>(base: Item[], ours: Item[], theirs: Item[], keyOf: (item: Item) => unknown): Item[] {
  const altered = ours.filter((item) => !base.some((old) => same(old, item)));
  const dropped = base.filter((old) => !ours.some((item) => same(old, item)));
  const touched = new Set([...altered, ...dropped].map(keyOf));
  return [...theirs.filter((item) => !touched.has(keyOf(item))), ...altered];
}

/** Two edits of `base` as one: each keeps the fields that it changed, and ours wins where both did. */
export function mergeEdits(base: FormValues, ours: FormValues, theirs: FormValues, labels: FieldLabels) {
  const changes: TheirChange[] = [];

  function mergeValue<Own extends Value>(
    path: TheirChange['path'],
    label: string,
    read: (values: FormValues) => Own,
  ): Own {
    const [old, our, their] = [read(base), read(ours), read(theirs)];
    if (their !== old && their !== our)
      changes.push({ path, label, theirs: their, ours: our, isDisputed: our !== old });
    return our === old ? their : our;
  }

  const fields = PROFILE_FIELDS.map((field) => [
    field,
    mergeValue(field, labels[field], (values) => values[field]),
  ]);
  const merged: FormValues = {
    ...(Object.fromEntries(fields) as FormValues),
    Custom: theirs.Custom.map(({ name }, at) => ({
      name,
      value: mergeValue(
        `Custom.${at}.value`,
        name,
        ({ Custom }) => Custom.find((one) => one.name === name)?.value ?? '',
      ),
    })),
    Groups: mergeList(base.Groups, ours.Groups, theirs.Groups, (id) => id),
    RelatedProfiles: mergeList(
      base.RelatedProfiles,
      ours.RelatedProfiles,
      theirs.RelatedProfiles,
      (one) => one.ProfileId,
    ),
  };
  const lists = (['Groups', 'RelatedProfiles'] as const).filter((list) => !same(base[list], theirs[list]));
  return { merged, conflict: { changes, lists } satisfies Conflict };
}
