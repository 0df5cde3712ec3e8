import { Broadcast } from '@hearthline/shared-api/events';
import { BUILT_IN_GROUPS, GROUP_TYPE, listGroups } from '@hearthline/shared-api/people';
import { callApi, useActiveSession, useApi } from '@hearthline/shared-auth';
import * as v from 'valibot';
import type { BroadcastForm } from './use-broadcast-form';

const [MASTER] = BUILT_IN_GROUPS;

export interface Emergency {
  broadcast: Broadcast;
  /** Nobody was chosen, so it goes to all. */
  isToEveryone: boolean;
}

/** Returns the function that reads the form as an emergency, which needs only its words, or shows what is wrong. */
export function useEmergency(form: BroadcastForm): () => Promise<Emergency | undefined> {
  const hasLine = Boolean(useActiveSession().info.AccountDetail.PhoneNumber);
  const groups = useApi(listGroups, {}).data;

  async function everyone(): Promise<number[]> {
    const all = groups ?? (await callApi(listGroups, {}).catch(() => []));
    return all
      .filter(({ GroupType, Name }) => GroupType === GROUP_TYPE.builtIn && Name === MASTER.name)
      .map(({ Id }) => Id);
  }

  return async () => {
    // An emergency uses every channel, so nobody is held up to choose one.
    if (form.getValues('Channels').length === 0) form.setValue('Channels', [hasLine ? 'SMS' : 'Email']);
    const values = form.getValues();
    const isToEveryone = values.GroupIds.length + values.ProfileIds.length === 0;
    // Everyone stays out of the form, or an ordinary send after Cancel would go to them all.
    const parsed = v.safeParse(Broadcast, isToEveryone ? { ...values, GroupIds: await everyone() } : values);
    if (parsed.success) return { broadcast: parsed.output, isToEveryone };

    // Only a form that has been submitted checks itself again as it is mended.
    await form.handleSubmit(() => undefined)();
    form.clearErrors();
    for (const issue of parsed.issues.toReversed())
      form.setError(
        v.getDotPath(issue) as keyof Broadcast,
        { message: issue.message },
        { shouldFocus: true },
      );
    return undefined;
  };
}
