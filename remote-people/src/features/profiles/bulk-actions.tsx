import { deleteProfiles, getProfile, listGroups, listProfiles } from '@hearthline/shared-api/people';
import { usePermission, useRefresh } from '@hearthline/shared-auth';
import { Button, Flex, Menu, Portal, type Send, Text, toast } from '@hearthline/shared-ui';
import { LeavingDialog } from '@hearthline/shared-ui/leaving';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { AddToGroupDialog } from './add-to-group-dialog';
import { countOfProfiles, deleteLabel } from '../../profile/profile-facts';
import type { Selection } from './use-selection';

export function useBulkRights() {
  return { mayGroup: usePermission('Groups:Update'), mayDelete: usePermission('Profiles:Delete') };
}

/** What is selected, and what can be done with it. It floats, so that the rows stay under the pointer. */
export function BulkActions({ selection, total }: { selection: Selection; total: number }) {
  const { mayGroup, mayDelete } = useBulkRights();
  const [isGrouping, setGrouping] = useState(false);
  const [isDeleting, setDeleting] = useState(false);
  const refresh = useRefresh();
  const ids = [...selection.ids];
  const people = countOfProfiles(ids.length);

  function finish(message: string) {
    toast.success(message);
    selection.clear();
    void refresh(listProfiles, getProfile, listGroups);
  }

  async function remove(RelativeIds: string[], send: Send) {
    await send(deleteProfiles, { body: { Ids: ids, RelativeIds } });
    setDeleting(false);
    finish(`${ids.length === 1 ? 'Profile' : people} successfully deleted`);
  }

  return (
    <Flex
      role="group"
      aria-label="Selection"
      layerStyle="surface"
      position="sticky"
      bottom="calc(var(--shell-bottom, 0px) + 1rem)"
      zIndex="3"
      alignSelf="center"
      align="center"
      justify="center"
      wrap="wrap"
      gap="2"
      px="4"
      py="2"
      shadow="lg"
    >
      <Text role="status" textStyle="sm" fontWeight="semibold">
        {people} selected
      </Text>
      {ids.length < total && (
        <Button size="sm" variant="ghost" colorPalette="brand" onClick={selection.selectAll}>
          Select all {total.toLocaleString('en-US')}
        </Button>
      )}
      <Button size="sm" variant="ghost" onClick={selection.clear}>
        Clear
      </Button>
      <Menu.Root
        positioning={{ placement: 'top-end' }}
        onSelect={({ value }) => (value === 'delete' ? setDeleting(true) : setGrouping(true))}
      >
        <Menu.Trigger asChild>
          <Button size="sm" variant="outline">
            Bulk actions <ChevronDown aria-hidden />
          </Button>
        </Menu.Trigger>
        <Portal>
          <Menu.Positioner>
            <Menu.Content>
              {mayGroup && <Menu.Item value="group">Add to group</Menu.Item>}
              {mayDelete && <Menu.Item value="delete">Delete</Menu.Item>}
            </Menu.Content>
          </Menu.Positioner>
        </Portal>
      </Menu.Root>
      {isGrouping && <AddToGroupDialog ids={ids} onAdded={finish} onClose={() => setGrouping(false)} />}
      {isDeleting && (
        <LeavingDialog
          destructive
          profileIds={ids}
          title={`Delete ${people}?`}
          description="They will get no more messages. What was sent to them stays in the reports. This cannot be undone: archive those who may come back."
          confirmLabel={deleteLabel}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </Flex>
  );
}
