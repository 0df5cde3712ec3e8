import { EmergencyConfirmation, Notice, Text } from '@hearthline/shared-ui';
import { useState } from 'react';
import type { Attempt, Draft } from './attempts';
import { NO_COMMUNITY_NAME, useCommunityName } from './use-community-name';
import type { Emergency } from './use-emergency';
import { useRecipientNames } from './use-recipient-names';

interface EmergencyDialogProps extends Emergency {
  draft: Draft;
  isSending: boolean;
  onSend: (attempt: Attempt) => void;
  onClose: () => void;
}

export function EmergencyDialog({ broadcast, isToEveryone, draft, onSend, ...rest }: EmergencyDialogProps) {
  const [AsksToConfirm, setAsksToConfirm] = useState(false);
  const names = useRecipientNames(broadcast);
  const communityName = useCommunityName();
  const attempt = { ...draft, AsksToConfirm };
  return (
    <EmergencyConfirmation
      {...rest}
      draft={attempt}
      onConfirm={() => onSend(attempt)}
      onAskToConfirm={setAsksToConfirm}
    >
      {isToEveryone ? (
        <Notice status="warning" title="To everyone: residents, families and staff">
          To reach fewer people, cancel and choose their groups.
        </Notice>
      ) : (
        <Text fontWeight="semibold">To {names}</Text>
      )}
      {/* Said here, since a dialog of its own would hold the emergency up. */}
      {communityName.isMissingFrom(broadcast) && <Notice status="warning">{NO_COMMUNITY_NAME}</Notice>}
    </EmergencyConfirmation>
  );
}
