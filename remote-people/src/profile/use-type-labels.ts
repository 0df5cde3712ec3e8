import { USER_TYPES } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';

/** What this account calls each type of profile, also as the options of a select. */
export function useTypeLabels() {
  const labels = useActiveSession().info.AccountDetail.UserTypeMappings;
  return { labels, options: USER_TYPES.map((value) => ({ value, label: labels[value] })) };
}
