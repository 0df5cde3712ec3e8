import { FORM_FIELDS, FORM_LABELS, type FormValues } from './form-values';

export interface TheirChange {
  label: string;
  /** Their value in words. */
  theirs: string;
  /** Both changed this field, and the form keeps ours. */
  isDisputed: boolean;
}

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

function inWords(value: FormValues[keyof FormValues]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return 'changed';
  return value ? `“${value}”` : 'empty';
}

/** Their list, with the items that we added, altered and removed. */
function mergeList<Item>(base: Item[], ours: Item[], theirs: Item[], keyOf: (item: Item) => unknown): Item[] {
  const altered = ours.filter((item) => !base.some((old) => same(old, item)));
  const dropped = base.filter((old) => !ours.some((item) => same(old, item)));
  const touched = new Set([...altered, ...dropped].map(keyOf));
  return [...theirs.filter((item) => !touched.has(keyOf(item))), ...altered];
}

/** Two edits of `base` as one: each keeps the fields that it changed, and ours wins where both did. */
export function mergeEdits(base: FormValues, ours: FormValues, theirs: FormValues) {
  const merged = { ...ours };
  const changes: TheirChange[] = [];
  for (const field of FORM_FIELDS.filter((one) => !same(base[one], theirs[one]))) {
    const isOurs = !same(base[field], ours[field]);
    if (!isOurs) Object.assign(merged, { [field]: theirs[field] });
    const isDisputed = isOurs && !same(ours[field], theirs[field]) && !Array.isArray(ours[field]);
    changes.push({ label: FORM_LABELS[field], theirs: inWords(theirs[field]), isDisputed });
  }
  merged.Groups = mergeList(base.Groups, ours.Groups, theirs.Groups, (id) => id);
  merged.RelatedProfiles = mergeList(
    base.RelatedProfiles,
    ours.RelatedProfiles,
    theirs.RelatedProfiles,
    (one) => one.ProfileId,
  );
  return { merged, changes };
}
