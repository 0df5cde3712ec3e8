import { EmergencyConfirmation, Notice, Text } from '@hearthline/shared-ui';
import type { Attempt, Draft } from './attempts';
import { InDoubtNotice } from './in-doubt-notice';
import { NO_COMMUNITY_NAME, useCommunityName } from './use-community-name';
import type { Emergency } from './use-emergency';
import { useRecipientNames } from './use-recipient-names';

interface EmergencyDialogProps extends Emergency {
  draft: Draft & { AsksToConfirm: boolean };
  isSending: boolean;
  isInDoubt: boolean;
  onSend: (attempt: Attempt) => void;
  onAskToConfirm: (asks: boolean) => void;
  onClose: () => void;
}

export function EmergencyDialog({
  broadcast,
  isToEveryone,
  draft,
  isInDoubt,
  onSend,
  ...rest
}: EmergencyDialogProps) {
  const names = useRecipientNames(broadcast);
  const communityName = useCommunityName();
  return (
    <EmergencyConfirmation {...rest} draft={draft} onConfirm={() => onSend(draft)}>
      {isInDoubt && <InDoubtNotice />}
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
