import { GROUP_DESCRIPTION_LENGTH, GROUP_NAME_LENGTH, GROUP_TYPE } from '@hearthline/shared-api/people';
import { usePermission } from '@hearthline/shared-auth';
import {
  Button,
  Checkbox,
  Flex,
  Heading,
  LoadError,
  Notice,
  Section,
  SelectField,
  SimpleGrid,
  Skeleton,
  Stack,
  Text,
  TextField,
} from '@hearthline/shared-ui';
import { useEffect, useId, useState } from 'react';
import { ProfileChecklist } from '../../choosing/profile-checklist';
import { ancestorsOf } from '../../choosing/tree-rows';
import type { AccountGroups } from '../../choosing/use-groups';
import { type Editing, useGroupEditor } from './use-group-editor';

interface GroupEditorProps extends AccountGroups {
  editing: Editing;
  onChanges: (hasChanges: boolean) => void;
  onSaved: (id: number) => void;
  onCancel: () => void;
}

const TYPES = [
  { value: String(GROUP_TYPE.madeByStaff), label: 'Group' },
  { value: String(GROUP_TYPE.activityRoster), label: 'Activity roster' },
];

export function GroupEditor({ editing, groups, categories, onChanges, onSaved, onCancel }: GroupEditorProps) {
  const group = groups.find(({ Id }) => Id === editing.group?.Id) ?? editing.group;
  const editor = useGroupEditor({ ...editing, group }, onSaved);
  const { form, members, added, removed, hasChanges } = editor;
  const { control, setFocus } = form;
  const mayReadProfiles = usePermission('Profiles:Read');
  const [isMembersOnly, setIsMembersOnly] = useState(false);
  const formId = useId();

  useEffect(() => setFocus('Name'), [setFocus]);
  useEffect(() => {
    onChanges(hasChanges);
    return () => onChanges(false);
  }, [hasChanges, onChanges]);

  const parents = groups
    .filter(({ IsReadonly }) => !IsReadonly)
    .map((one) => [...ancestorsOf(one, groups), one])
    .filter((line) => line.every(({ Id }) => Id !== group?.Id))
    .map((line) => ({ value: String(line.at(-1)?.Id), label: line.map(({ Name }) => Name).join(' › ') }))
    .sort((one, other) => one.label.localeCompare(other.label, 'en', { numeric: true }));

  return (
    <Section
      title={group ? `Edit ${group.Name}` : editing.parentId ? 'New Sub-group' : 'New Group'}
      overflowWrap="anywhere"
      actions={
        <Flex gap="2">
          <Button variant="outline" size="sm" onClick={onCancel}>
            Cancel
          </Button>
          <Button
            type="submit"
            form={formId}
            size="sm"
            loading={form.formState.isSubmitting}
            loadingText="Saving"
          >
            Save
          </Button>
        </Flex>
      }
    >
      <Stack gap="4">
        {editor.wasStale && (
          <Notice status="warning">
            Someone else changed this group, so nothing was saved. It now shows their changes with yours on
            top. Check it and save again.
          </Notice>
        )}
        <form id={formId} onSubmit={editor.submit} noValidate>
          <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
            <TextField control={control} name="Name" label="Name" required maxLength={GROUP_NAME_LENGTH} />
            <TextField
              control={control}
              name="Description"
              label="Description"
              maxLength={GROUP_DESCRIPTION_LENGTH}
            />
            {categories ? (
              <SelectField
                control={control}
                name="CaremergeCategoryId"
                label="Category"
                options={[
                  { value: '0', label: 'Uncategorized' },
                  ...categories.map((one) => ({
                    value: String(one.CaremergeCategoryId),
                    label: one.CategoryName,
                  })),
                ]}
              />
            ) : (
              <SelectField
                control={control}
                name="ParentGroupID"
                label="Sub-group of"
                options={[{ value: '0', label: 'No other group' }, ...parents]}
              />
            )}
            <SelectField control={control} name="GroupType" label="Kind" options={TYPES} />
          </SimpleGrid>
        </form>
        {mayReadProfiles && (
          <Stack gap="2" pt="4" borderTopWidth="1px">
            <Flex align="center" gapX="3" wrap="wrap">
              <Heading as="h3" size="sm">
                Members
              </Heading>
              <Text role="status" flex="1" textStyle="sm" color="fg.muted">
                {added.length + removed.length > 0 &&
                  `${added.length.toLocaleString('en-US')} to add, ${removed.length.toLocaleString('en-US')} to remove`}
              </Text>
              <Checkbox checked={isMembersOnly} onChange={setIsMembersOnly}>
                Members only
              </Checkbox>
            </Flex>
            {!group || members.data ? (
              <ProfileChecklist
                checked={editor.checked}
                onChange={editor.tick}
                height={400}
                among={isMembersOnly ? new Set([...editor.stored, ...added]) : undefined}
              />
            ) : members.error ? (
              <LoadError error={members.error} onRetry={members.mutate} />
            ) : (
              <Skeleton h="40" />
            )}
          </Stack>
        )}
      </Stack>
    </Section>
  );
}
