import { Broadcast } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import { useSchemaForm } from '@hearthline/shared-ui';

export function useBroadcastForm() {
  const { info } = useActiveSession();
  return useSchemaForm(Broadcast, {
    Subject: '',
    Content: '',
    Channels: [],
    GroupIds: [],
    ProfileIds: [],
    IncludeFamilies: false,
    Display: info.SenderDisplayName,
    From: info.SenderEmailAddress,
    ReplyTo: info.ReplyToEmailAddress,
  });
}

export type BroadcastForm = ReturnType<typeof useBroadcastForm>;
