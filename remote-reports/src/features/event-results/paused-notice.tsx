import { formatPhone } from '@hearthline/shared-api';
import { CHANNEL_MESSAGES, listPausedChannels } from '@hearthline/shared-api/delivery';
import type { Channel } from '@hearthline/shared-api/events';
import { useApi, useGate } from '@hearthline/shared-auth';
import { Notice, pollEvery } from '@hearthline/shared-ui';

const POLL_MS = 3000;

/** Says why a send's messages are not leaving. The top bar shares the answer, so it learns of a pause as soon. */
export function PausedNotice({ channels }: { channels: Channel[] }) {
  const mayAsk = useGate({ permission: 'Calendar:Read' });
  const { data: pauses = [] } = useApi(listPausedChannels, mayAsk ? {} : null, pollEvery(POLL_MS));
  return pauses
    .filter(({ Channel }) => channels.includes(Channel))
    .map(({ Channel, Sender, Reason }) => (
      <Notice
        key={`${Channel} ${Sender}`}
        status="error"
        title={`${CHANNEL_MESSAGES[Channel]}${Sender ? ` from ${formatPhone(Sender)}` : ''} are paused`}
      >
        {Reason} They are kept, and an Admin can resume them in the top bar. If it cannot wait, use another
        way.
      </Notice>
    ));
}
