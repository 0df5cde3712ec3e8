import {
  getRegistryStatus,
  listChannelMoves,
  listPublishTokens,
  type RegistryStatus,
} from '@hearthline/shared-api/releases';
import { Box, Dialog, DialogButtons, Notice, type Send, Stack, toast, useWrite } from '@hearthline/shared-ui';
import { type FormEvent, type ReactNode, useId } from 'react';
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
  run: (send: Send) => Promise<string | undefined>;
  onClose: () => void;
  /** What will happen, and any choices. */
  children: ReactNode;
}

/** Asks before a change to the registry, and stays open with each cause when that is refused. */
export function ActionDialog(props: ActionDialogProps) {
  const { title, confirmLabel, destructive, disabled, run, onClose, children } = props;
  const formId = useId();
  const write = useWrite({
    refresh: [getRegistryStatus, listChannelMoves, listPublishTokens],
    handles: 'all',
  });
  const causes = write.failure?.message.split('\n') ?? [];

  function submit(event: FormEvent) {
    event.preventDefault();
    void write.run(async (send) => {
      const outcome = await run(send);
      if (!outcome) return;
      toast.success(outcome);
      onClose();
    });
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
          loading={write.isBusy}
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
