import {
  getRegistryStatus,
  listChannelMoves,
  listPublishTokens,
  type RegistryStatus,
} from '@hearthline/shared-api';
import { useRefresh } from '@hearthline/shared-auth';
import { Box, Dialog, DialogButtons, Notice, Stack, toast } from '@hearthline/shared-ui';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import type { NamedVersion } from './registry-facts';

/** What each dialog about one version is given. */
export interface ActionProps {
  target: NamedVersion;
  status: RegistryStatus;
  onClose: () => void;
}

interface ActionDialogProps {
  title: string;
  confirmLabel: string;
  destructive?: boolean;
  disabled?: boolean;
  /** Resolves to what to tell the user, or to nothing when the dialog is to stay open. */
  run: () => Promise<string | undefined>;
  onClose: () => void;
  /** What will happen, and any choices. */
  children: ReactNode;
}

/** Asks before a change to the registry, and stays open with each cause when that is refused. */
export function ActionDialog(props: ActionDialogProps) {
  const { title, confirmLabel, destructive, disabled, run, onClose, children } = props;
  const formId = useId();
  const refresh = useRefresh();
  const [isRunning, setRunning] = useState(false);
  const [causes, setCauses] = useState<string[]>([]);

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (isRunning) return;
    setRunning(true);
    setCauses([]);
    try {
      const outcome = await run();
      if (outcome) {
        toast.success(outcome);
        onClose();
      }
    } catch (error) {
      setCauses((error as Error).message.split('\n'));
    }
    setRunning(false);
    // After a refusal too, whose cause may be someone else's change.
    void refresh(getRegistryStatus, listChannelMoves, listPublishTokens);
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={title}
      footer={
        <DialogButtons
          onCancel={onClose}
          type="submit"
          form={formId}
          colorPalette={destructive ? 'red' : 'brand'}
          loading={isRunning}
          disabled={disabled}
        >
          {confirmLabel}
        </DialogButtons>
      }
    >
      <form id={formId} onSubmit={submit} noValidate>
        <Stack gap="4" pb="2" overflowWrap="anywhere">
          {causes.length > 0 && (
            <Notice status="error" title="This did not go through">
              <Box as="ul" listStyleType="disc" ps="4">
                {causes.map((cause) => (
                  <li key={cause}>{cause}</li>
                ))}
              </Box>
            </Notice>
          )}
          {children}
        </Stack>
      </form>
    </Dialog>
  );
}
