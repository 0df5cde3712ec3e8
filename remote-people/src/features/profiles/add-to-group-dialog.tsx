import { addGroupMembers, listGroups } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import {
  Dialog,
  DialogButtons,
  LoadError,
  SelectField,
  Skeleton,
  Text,
  useSchemaForm,
  useWrite,
} from '@hearthline/shared-ui';
import * as v from 'valibot';
import { countOfProfiles } from '../../profile/profile-facts';

const Choice = v.object({ group: v.pipe(v.string(), v.nonEmpty('Choose a group'), v.transform(Number)) });

interface AddToGroupDialogProps {
  ids: string[];
  onAdded: (message: string) => void;
  onClose: () => void;
}

export function AddToGroupDialog({ ids, onAdded, onClose }: AddToGroupDialogProps) {
  const { data, error, mutate } = useApi(listGroups, {});
  const form = useSchemaForm(Choice, { group: '' });
  const write = useWrite();
  const groups = data?.filter(({ IsReadonly }) => !IsReadonly);
  const people = countOfProfiles(ids.length);

  const add = form.handleSubmit(({ group: id }) =>
    write.run(async (send) => {
      await send(addGroupMembers, { params: { id }, body: { CustomerProfileIds: ids } });
      onAdded(`${people} added to ${groups?.find(({ Id }) => Id === id)?.Name}`);
    }),
  );

  function content() {
    if (!groups) return error ? <LoadError error={error} onRetry={() => mutate()} /> : <Skeleton h="16" />;
    if (groups.length === 0)
      return <Text>There is no group to add to yet. Create one on the Groups page.</Text>;
    return (
      <SelectField
        control={form.control}
        name="group"
        label="Group"
        placeholder="Choose a group"
        options={groups.map(({ Id, Name }) => ({ value: String(Id), label: Name }))}
      />
    );
  }

  return (
    <Dialog
      open
      size="sm"
      onClose={onClose}
      title={`Add ${people} to a group`}
      description="They stay in their other groups."
      footer={
        <DialogButtons
          onCancel={onClose}

          disabled={!groups?.length}
          loading={form.formState.isSubmitting}
          loadingText="Adding"
          onClick={add}
        >
          Add to group
        </DialogButtons>
      }
    >
      {content()}
    </Dialog>
  );
}
