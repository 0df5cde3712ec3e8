import { useActiveSession } from '@hearthline/shared-auth';
import { Box, Dialog, DialogButtons, HStack, Spinner, toast } from '@hearthline/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { editPath, toSchedule } from '../template-paths';
import { checkTemplate, type SendAction } from './check-template';
import { SendDialog } from './send-dialog';

/** Checks a template, then lists its failures, asks to send it, or opens the event wizard with it. */
export function TemplateCheck({
  id,
  action,
  onClose,
}: {
  id: number;
  action: SendAction;
  onClose: () => void;
}) {
  const [checked, setChecked] = useState<Awaited<ReturnType<typeof checkTemplate>>>();
  const { info } = useActiveSession();
  const check = useEffectEvent(() => checkTemplate(id, action, info));
  const giveUp = useEffectEvent((error: unknown) => {
    toast.error(error);
    onClose();
  });
  useEffect(() => {
    let isWanted = true;
    check().then(
      (result) => isWanted && setChecked(result),
      (error: unknown) => isWanted && giveUp(error),
    );
    return () => void (isWanted = false);
  }, [id]);

  if (!checked) {
    return (
      <Dialog key="checking" open onClose={onClose} size="sm" title="Validating template...">
        <HStack gap="3" color="fg.muted">
          <Spinner size="sm" /> Checking its content and recipients.
        </HStack>
      </Dialog>
    );
  }
  if (checked.failures.length === 0) {
    if (action === 'now') return <SendDialog template={checked.template} onClose={onClose} />;
    const [wizard, { state }] = toSchedule(checked.template);
    return <Navigate to={wizard} state={state} />;
  }
  return (
    <Dialog
      open
      onClose={onClose}
      role="alertdialog"
      title="Unable to send or schedule Message"
      footer={
        <DialogButtons onCancel={onClose} asChild>
          <Link to={editPath(checked.template)}>Edit</Link>
        </DialogButtons>
      }
    >
      <Box as="ul" listStyleType="disc" ps="5" spaceY="1">
        {[...new Set(checked.failures)].map((failure) => (
          <li key={failure}>{failure}</li>
        ))}
      </Box>
    </Dialog>
  );
}
