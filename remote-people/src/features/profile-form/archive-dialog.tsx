import {
  ARCHIVE_REASON_LABELS,
  archiveProfile,
  listDependentRelatives,
  type Profile,
} from '@hearthline/shared-api';
import { callApi, useApi } from '@hearthline/shared-auth';
import {
  Checkbox,
  Dialog,
  DialogButtons,
  Fieldset,
  LoadError,
  SelectField,
  Skeleton,
  Stack,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { useState } from 'react';
import * as v from 'valibot';
import { fullName } from '../profiles/profile-facts';

const REASONS = ['MovedOut', 'Deceased'] as const;
const Choice = v.object({ Reason: v.pipe(v.string(), v.picklist(REASONS, 'Choose a reason')) });

interface ArchiveDialogProps {
  profile: Profile;
  onArchived: (profile: Profile) => void;
  onClose: () => void;
}

export function ArchiveDialog({ profile, onArchived, onClose }: ArchiveDialogProps) {
  const params = { id: profile.CustomerProfileID };
  const { data: relatives, error, mutate } = useApi(listDependentRelatives, { params });
  const [keptIds, setKeptIds] = useState<string[]>([]);
  const form = useSchemaForm(Choice, { Reason: '' });
  const RelativeIds = (relatives ?? [])
    .map(({ ProfileId }) => ProfileId)
    .filter((id) => !keptIds.includes(id));

  const archive = form.handleSubmit(({ Reason }) =>
    callApi(archiveProfile, { params, body: { Reason, RelativeIds } }).then(
      onArchived,
      (refusal: unknown) => {
        toast.error(refusal);
        void mutate();
      },
    ),
  );

  return (
    <Dialog
      open
      onClose={onClose}
      title={`Archive ${fullName(profile)}?`}
      description="No broadcast will go to them, not even an emergency. Their profile and history stay, and you can restore them."
      footer={
        <DialogButtons
          onCancel={onClose}

          disabled={!relatives}
          loading={form.formState.isSubmitting}
          loadingText="Archiving"
          onClick={archive}
        >
          {RelativeIds.length > 0 ? `Archive ${RelativeIds.length + 1} people` : 'Archive'}
        </DialogButtons>
      }
    >
      <Stack gap="5">
        <SelectField
          control={form.control}
          name="Reason"
          label="Reason"
          required
          placeholder="Choose a reason"
          options={REASONS.map((value) => ({ value, label: ARCHIVE_REASON_LABELS[value] }))}
        />
        {!relatives && (error ? <LoadError error={error} onRetry={() => mutate()} /> : <Skeleton h="12" />)}
        {Boolean(relatives?.length) && (
          <Fieldset.Root>
            <Fieldset.Legend>Archive these relatives too</Fieldset.Legend>
            <Fieldset.HelperText>
              They have no other resident here. Anyone you untick goes on getting family broadcasts.
            </Fieldset.HelperText>
            <Stack gap="2">
              {relatives?.map(({ ProfileId, Relationship, ...name }) => (
                <Checkbox
                  key={ProfileId}
                  checked={RelativeIds.includes(ProfileId)}
                  onChange={(isTicked) =>
                    setKeptIds(isTicked ? keptIds.filter((id) => id !== ProfileId) : [...keptIds, ProfileId])
                  }
                >
                  {fullName(name)}
                  {Relationship && ` (${Relationship})`}
                </Checkbox>
              ))}
            </Stack>
          </Fieldset.Root>
        )}
      </Stack>
    </Dialog>
  );
}
