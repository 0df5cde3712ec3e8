import * as v from 'valibot';
import { oneOf } from '../fields';

/** The two life dates, birthday and anniversary, and the eight compliance dates. */
export const AUTOMATIC_DATES = [
  'LD1',
  'LD2',
  'CD1',
  'CD2',
  'CD3',
  'CD4',
  'CD5',
  'CD6',
  'CD7',
  'CD8',
] as const;
export type AutomaticDate = (typeof AUTOMATIC_DATES)[number];
export const COMPLIANCE_DAYS_BEFORE = [90, 60, 30, 0] as const;

export const isLifeDate = (date: AutomaticDate) => date.startsWith('LD');

export const AutomaticFields = v.object({
  /** The date on each profile that an automatic event watches. Without it, the name says, as in "CD3 30". */
  AutomaticDate: v.nullish(oneOf('AutomaticDate', AUTOMATIC_DATES)),
  /** For a compliance date. Without it, the number or "Due Date" in the name says, or else it is all four. */
  DaysBefore: v.nullish(
    v.pipe(
      v.array(v.picklist(COMPLIANCE_DAYS_BEFORE, 'DaysBefore takes 90, 60, 30 and 0')),
      v.transform((given) => COMPLIANCE_DAYS_BEFORE.filter((days) => given.includes(days))),
    ),
  ),
});
