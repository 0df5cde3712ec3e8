import { PROFILE_LABELS, type ProfileField } from '@hearthline/shared-api/people';
import { useActiveSession } from '@hearthline/shared-auth';

export type FieldLabels = Record<ProfileField, string>;

/** What this account calls each field of a profile: it names its own life and compliance dates. */
export function useFieldLabels(): FieldLabels {
  const { LifeDates, ComplianceDates } = useActiveSession().info;
  const own = [...LifeDates, ...ComplianceDates].map(
    ({ Value, DisplayName }) => [Value, DisplayName] as const,
  );
  return { ...PROFILE_LABELS, ...Object.fromEntries(own) };
}
