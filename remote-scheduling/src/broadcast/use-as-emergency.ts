import { channelsOfTemplate } from '@hearthline/shared-api/content';
import { BUILT_IN_GROUPS, GROUP_TYPE, listGroups } from '@hearthline/shared-api/people';
import { callApi, useActiveSession, useApi } from '@hearthline/shared-auth';
import { hasRecipients, type MessageValues } from '@hearthline/shared-messages';

const [MASTER] = BUILT_IN_GROUPS;

/** Gives the changes that make a broadcast an emergency, which needs only its words: without recipients it goes to all. */
export function useAsEmergency(values: MessageValues): () => Promise<Partial<MessageValues>> {
  const hasLine = Boolean(useActiveSession().info.AccountDetail.PhoneNumber);
  const groups = useApi(listGroups, {}).data;

  async function everyone(): Promise<number[]> {
    const all = groups ?? (await callApi(listGroups, {}).catch(() => []));
    return all
      .filter(({ GroupType, Name }) => GroupType === GROUP_TYPE.builtIn && Name === MASTER.name)
      .map(({ Id }) => Id);
  }

  return async () => ({
    IsEmergency: true,
    // An emergency uses every channel, so nobody is held up to choose one.
    ...(channelsOfTemplate(values).length === 0 &&
      (hasLine ? { smsSelected: true } : { emailSelected: true })),
    ...(!hasRecipients(values) && { GroupIds: await everyone() }),
  });
}
