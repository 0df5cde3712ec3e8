import { GROUP_TYPE, listGroups, SEE_GROUPS } from '@hearthline/shared-api/people';
import { useApi, useGate } from '@hearthline/shared-auth';
import { useUrlState } from '@hearthline/shared-ui';

/** The groups that results can be narrowed to, and the one that the address names, if it is among them. */
export function useGroupFilter() {
  const [params] = useUrlState();
  const groups = useApi(listGroups, useGate(SEE_GROUPS) ? {} : null).data;
  const asked = params.get('group');
  const groupId = groups?.find(({ Id }) => String(Id) === asked)?.Id;
  return {
    groupId,
    isGone: Boolean(asked && groups && !groupId),
    options: groups?.map(({ Id, Name, GroupType }) => ({
      value: String(Id),
      label: GroupType === GROUP_TYPE.builtIn ? Name : `${Name}, with families`,
    })),
  };
}
