import { deleteProfiles, getProfile, listGroups, listProfiles } from '@hearthline/shared-api';
import { callApi, usePermission, useRefresh } from '@hearthline/shared-auth';
import { Button, Flex, Menu, Portal, Text, toast, useConfirm } from '@hearthline/shared-ui';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { AddToGroupDialog } from './add-to-group-dialog';
import { countOfProfiles } from './profile-facts';
import type { Selection } from './use-selection';

export function useBulkRights() {
  return { mayGroup: usePermission('Groups:Update'), mayDelete: usePermission('Profiles:Delete') };
}

/** What is selected, and what can be done with it. It floats, so that the rows stay under the pointer. */
export function BulkActions({ selection, total }: { selection: Selection; total: number }) {
  const { mayGroup, mayDelete } = useBulkRights();
  const [isGrouping, setGrouping] = useState(false);
  const [isDeleting, setDeleting] = useState(false);
  const confirm = useConfirm();
  const refresh = useRefresh();
  const ids = [...selection.ids];
  const people = countOfProfiles(ids.length);

  function finish(message: string) {
    toast.success(message);
    selection.clear();
    void refresh(listProfiles, getProfile, listGroups);
  }

  async function remove() {
    const isSure = await confirm({
      title: `Delete ${people}?`,
      message:
        'They will get no more messages. What was sent to them stays in the reports. This cannot be undone: archive those who may come back.',
      confirmLabel: 'Delete',
      destructive: true,
    });
    if (!isSure) return;
    setDeleting(true);
    await callApi(deleteProfiles, { body: ids }).then(
      () => finish(`${ids.length === 1 ? 'Profile' : people} successfully deleted`),
      toast.error,
    );
    setDeleting(false);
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
        onSelect={({ value }) => (value === 'delete' ? void remove() : setGrouping(true))}
      >
        <Menu.Trigger asChild>
          <Button size="sm" variant="outline" loading={isDeleting} loadingText="Deleting">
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
    </Flex>
  );
}
