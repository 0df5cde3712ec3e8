import { type ChosenRecipients, Slot, useSlotFills } from '@hearthline/platform';
import { Button, Dialog, Flex, Text, useWatch } from '@hearthline/shared-ui';
import { UserRoundSearch } from 'lucide-react';
import { useState } from 'react';
import { peopleCount } from './group-choice';
import type { BroadcastForm } from './use-broadcast-form';

/** The way into the recipient picker, where another remote supplies one. */
export function PeopleChoice({ form }: { form: BroadcastForm }) {
  const hasPicker = useSlotFills('recipient-picker@1').length > 0;
  const [GroupIds, ProfileIds, IncludeFamilies] = useWatch({
    control: form.control,
    name: ['GroupIds', 'ProfileIds', 'IncludeFamilies'],
  });
  const [isOpen, setIsOpen] = useState(false);
  if (!hasPicker) return null;

  // Each tick goes straight into the form, so that Escape loses nothing.
  function choose(chosen: ChosenRecipients) {
    form.setValue('ProfileIds', chosen.ProfileIds, { shouldDirty: true });
    form.setValue('IncludeFamilies', chosen.IncludeFamilies, { shouldDirty: true });
    form.setValue('GroupIds', chosen.GroupIds, {
      shouldDirty: true,
      shouldValidate: form.formState.isSubmitted,
    });
  }
  const close = () => setIsOpen(false);
  const extras = [
    ProfileIds.length > 0 && `${peopleCount(ProfileIds.length)} chosen`,
    IncludeFamilies && 'with families',
  ];

  return (
    <Flex align="center" gap="3" mt="-2">
      <Button variant="outline" size="sm" onClick={() => setIsOpen(true)}>
        <UserRoundSearch aria-hidden /> Choose people…
      </Button>
      <Text textStyle="sm" color="fg.muted">
        {extras.filter(Boolean).join(', ')}
      </Text>
      <Dialog
        open={isOpen}
        onClose={close}
        size="xl"
        title="Choose Recipients"
        footer={<Button onClick={close}>Done</Button>}
      >
        <Slot
          id="recipient-picker@1"
          props={{ value: { GroupIds, ProfileIds, IncludeFamilies }, onChange: choose }}
        />
      </Dialog>
    </Flex>
  );
}
