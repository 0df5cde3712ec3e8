import { usePermission } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  Grid,
  Notice,
  Page,
  Skeleton,
  useUnsavedChangesGuard,
  useUrlState,
} from '@hearthline/shared-ui';
import { ArrowLeft, Plus, UsersRound } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { GroupTree } from '../../choosing/group-tree';
import { useGroups } from '../../choosing/use-groups';
import { GroupEditor } from './group-editor';
import { GroupView } from './group-view';
import type { Editing } from './use-group-editor';

export default function GroupsPage() {
  const load = useGroups();
  const mayCreate = usePermission('Groups:Create');
  const [params, setParams] = useUrlState();
  // Apart from the address, so that Back never drops an edit unasked.
  const [editing, setEditing] = useState<Editing & { startedAt: number }>();
  const [hasChanges, setHasChanges] = useState(false);
  const guard = useUnsavedChangesGuard(hasChanges);
  const pane = useRef<HTMLDivElement>(null);

  const shown = load.data?.groups.find(({ Id }) => String(Id) === params.get('group'));
  const isOpen = Boolean(editing ?? shown);
  const isEditing = Boolean(editing);
  // Where the control that was used has gone, as the tree does on a phone, the keyboard carries on in the pane.
  useEffect(() => {
    const focused = document.activeElement as HTMLElement | null;
    if (!focused?.offsetParent) pane.current?.focus({ preventScroll: true });
  }, [shown?.Id, isEditing]);

  function show(id: number | null) {
    guard.allowLeaving();
    setEditing(undefined);
    setParams({ group: id }, { push: id !== shown?.Id });
  }
  const leaveFor = async (id: number | null) => (await guard.confirmLeaving()) && show(id);
  const edit = async (next: Editing) =>
    (await guard.confirmLeaving()) && setEditing({ ...next, startedAt: Date.now() });
  const hasOwnGroups = load.data?.groups.some(({ IsReadonly }) => !IsReadonly);

  return (
    <Page
      title="Groups"
      purpose="Gather people once, then reach them together."
      load={load}
      actions={
        mayCreate && (
          <Button
            hideBelow={isOpen ? 'lg' : undefined}
            variant={editing ? 'outline' : 'solid'}
            onClick={() => edit({})}
          >
            <Plus aria-hidden /> Add Group
          </Button>
        )
      }
    >
      {load.data && !load.isValidating && params.get('group') && !isOpen && (
        <Notice status="warning" title="That group no longer exists">
          Choose another from the list.
        </Notice>
      )}
      {!load.data ? (
        <Skeleton h="80" />
      ) : (
        <Grid
          templateColumns={{ base: 'minmax(0, 1fr)', lg: '21rem minmax(0, 1fr)' }}
          gap="5"
          alignItems="start"
        >
          <Flex
            layerStyle="surface"
            p="3"
            hideBelow={isOpen ? 'lg' : undefined}
            maxH={{ lg: 'max(26rem, 100dvh - 13rem)' }}
          >
            <GroupTree
              {...load.data}
              chosenIds={shown && (!editing || editing.group) ? [shown.Id] : []}
              onPick={([group]) => leaveFor(group?.Id ?? null)}
            />
          </Flex>
          <Box ref={pane} tabIndex={-1} outline="none" hideBelow={isOpen || !hasOwnGroups ? undefined : 'lg'}>
            {isOpen && (
              <Button variant="ghost" size="sm" hideFrom="lg" mb="2" onClick={() => leaveFor(null)}>
                <ArrowLeft aria-hidden /> All groups
              </Button>
            )}
            {editing ? (
              <GroupEditor
                key={editing.startedAt}
                {...load.data}
                editing={editing}
                onChanges={setHasChanges}
                onSaved={show}
                onCancel={() => leaveFor(shown?.Id ?? null)}
              />
            ) : shown ? (
              <GroupView key={shown.Id} {...load.data} group={shown} onShow={show} onEdit={edit} />
            ) : (
              <Box layerStyle="surface">
                {hasOwnGroups || !mayCreate ? (
                  <EmptyState
                    icon={UsersRound}
                    title="Choose a group"
                    description="See who is in it. A message to a group also reaches its sub-groups."
                  />
                ) : (
                  <EmptyState
                    icon={UsersRound}
                    title="No groups of your own yet"
                    description='There are no groups. Click "Create Group" to create a group.'
                    action={
                      <Button variant="outline" onClick={() => edit({})}>
                        Create Group
                      </Button>
                    }
                  />
                )}
              </Box>
            )}
          </Box>
        </Grid>
      )}
    </Page>
  );
}
