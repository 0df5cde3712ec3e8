import { formatPhone } from '@hearthline/shared-api';
import {
  confirmLikelyOptOut,
  dismissLikelyOptOut,
  getConversation,
  listConversations,
  listLikelyOptOuts,
} from '@hearthline/shared-api/inbox';
import { getProfile, listConsentChanges, listProfiles } from '@hearthline/shared-api/people';
import { usePermission } from '@hearthline/shared-auth';
import { Button, Flex, Text, toast, useConfirm, useWrite } from '@hearthline/shared-ui';

interface ButtonsProps {
  optOutId: number;
  number: string;
  /** The buttons are about to go, so the focus needs another place. */
  onSettled: () => void;
}

export function LikelyOptOutButtons({ optOutId, number, onSettled }: ButtonsProps) {
  const mayDecide = usePermission('Inbox:Update');
  const confirm = useConfirm();
  const { run, isBusy } = useWrite({
    refresh: [
      listLikelyOptOuts,
      listConversations,
      getConversation,
      getProfile,
      listProfiles,
      listConsentChanges,
    ],
  });
  const phone = formatPhone(number);

  async function settle(call: typeof confirmLikelyOptOut | typeof dismissLikelyOptOut, done: string) {
    await run((send) => send(call, { params: { optOutId } }).then(() => toast.success(done)));
    onSettled();
  }

  async function askAndConfirm() {
    const question = {
      title: `Stop all texts to ${phone}?`,
      message:
        'Not even an emergency or your own reply will be texted to it. Only they can undo this, by texting START. Calls and email go on.',
      confirmLabel: 'Stop texts',
    };
    if (await confirm(question)) await settle(confirmLikelyOptOut, `Texts to ${phone} are stopped`);
  }

  if (!mayDecide) return <Text>A colleague who may update the inbox can confirm or dismiss it.</Text>;
  return (
    <Flex role="group" aria-label={`Likely opt-out of ${phone}`} gap="2" colorPalette="brand">
      <Button size="sm" disabled={isBusy} onClick={() => void askAndConfirm()}>
        Confirm
      </Button>
      <Button
        size="sm"
        variant="outline"
        disabled={isBusy}
        onClick={() => void settle(dismissLikelyOptOut, `Dismissed. ${phone} gets texts as before`)}
      >
        Dismiss
      </Button>
    </Flex>
  );
}
