import { useSlotFills } from '@hearthline/platform';
import { type FormProps, RecipientsField } from '@hearthline/shared-messages';
import { Button, Dialog } from '@hearthline/shared-ui';
import { UserRoundSearch } from 'lucide-react';
import { useState } from 'react';

/** The way into the recipient picker, where another remote supplies one. Each tick goes straight into the form. */
export function PeopleChoice({ form }: FormProps) {
  const hasPicker = useSlotFills('recipient-picker@1').length > 0;
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  if (!hasPicker) return null;

  return (
    <>
      <Button variant="outline" size="sm" onClick={() => setIsOpen(true)}>
        <UserRoundSearch aria-hidden /> Choose people…
      </Button>
      <Dialog
        open={isOpen}
        onClose={close}
        size="xl"
        title="Choose Recipients"
        footer={<Button onClick={close}>Done</Button>}
      >
        <RecipientsField form={form} />
      </Dialog>
    </>
  );
}
