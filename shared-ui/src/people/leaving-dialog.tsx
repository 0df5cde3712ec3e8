// A remote bundles this file, so it takes the widgets from `@hearthline/shared-ui`, which the host shares.
import { listDependentRelativesOfMany } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import {
  Checkbox,
  Dialog,
  DialogButtons,
  Fieldset,
  LoadError,
  type Send,
  Skeleton,
  Stack,
  useWrite,
} from '@hearthline/shared-ui';
import { type ReactNode, useState } from 'react';

interface LeavingDialogProps {
  /** The profiles that are about to be archived or deleted. */
  profileIds: string[];
  title: string;
  description: string;
  confirmLabel: (relatives: number) => string;
  destructive?: boolean;
  /** If it rejects, the dialog shows why and stays. */
  onConfirm: (relativeIds: string[], send: Send) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Confirms that people leave, and offers, ticked, to archive the relatives who would have no active resident. */
export function LeavingDialog({
  profileIds,
  confirmLabel,
  destructive,
  onConfirm,
  children,
  ...dialog
}: LeavingDialogProps) {
  const offer = useApi(listDependentRelativesOfMany, { body: profileIds }, { revalidateOnFocus: false });
  const [keptIds, setKeptIds] = useState<string[]>([]);
  const write = useWrite();
  const relatives = offer.data ?? [];
  const ticked = relatives.map(({ ProfileId }) => ProfileId).filter((id) => !keptIds.includes(id));

  async function confirm() {
    const { failure } = await write.run((send) => onConfirm(ticked, send));
    if (failure) void offer.mutate();
  }

  return (
    <Dialog
      open
      role={destructive ? 'alertdialog' : 'dialog'}
      {...dialog}
      footer={
        <DialogButtons
          onCancel={dialog.onClose}
          colorPalette={destructive ? 'red' : 'brand'}
          disabled={!offer.data || offer.isValidating}
          loading={write.isBusy}
          onClick={confirm}
        >
          {confirmLabel(ticked.length)}
        </DialogButtons>
      }
    >
      {(children || offer.data?.length !== 0) && (
        <Stack gap="5">
          {children}
          {!offer.data &&
            (offer.error ? (
              <LoadError error={offer.error} onRetry={() => offer.mutate()} />
            ) : (
              <Skeleton h="12" />
            ))}
          {relatives.length > 0 && (
            <Fieldset.Root>
              <Fieldset.Legend>Archive these relatives too</Fieldset.Legend>
              <Fieldset.HelperText>
                They have no other resident here. Anyone you untick goes on getting family broadcasts.
              </Fieldset.HelperText>
              <Stack gap="2">
                {relatives.map(({ ProfileId, FirstName, LastName, Relationship }) => (
                  <Checkbox
                    key={ProfileId}
                    checked={!keptIds.includes(ProfileId)}
                    onChange={(isTicked) =>
                      setKeptIds(
                        isTicked ? keptIds.filter((id) => id !== ProfileId) : [...keptIds, ProfileId],
                      )
                    }
                  >
                    {FirstName} {LastName}
                    {Relationship && ` (${Relationship})`}
                  </Checkbox>
                ))}
              </Stack>
            </Fieldset.Root>
          )}
        </Stack>
      )}
    </Dialog>
  );
}
