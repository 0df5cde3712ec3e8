import { type Group, GROUP_TYPE } from '@hearthline/shared-api/people';
import { usePermission } from '@hearthline/shared-auth';
import { Button, Flex, Section, Stack, StatusBadge, Text } from '@hearthline/shared-ui';
import { CalendarDays, CornerDownRight, Folder, Lock, Pencil, Plus, Trash2 } from 'lucide-react';
import { ancestorsOf, categoryNameOf, peopleCount, sizeOf } from '../../choosing/tree-rows';
import type { AccountGroups } from '../../choosing/use-groups';
import { MemberList } from './member-list';
import { useDeleteGroup } from './use-delete-group';
import type { Editing } from './use-group-editor';

interface GroupViewProps extends AccountGroups {
  group: Group;
  onShow: (id: number | null) => void;
  onEdit: (editing: Editing) => void;
}

export function GroupView({ group, groups, categories, onShow, onEdit }: GroupViewProps) {
  const mayAddTo = usePermission('Groups:Create') && !group.IsReadonly && !categories;
  const mayEdit = usePermission('Groups:Update') && !group.IsReadonly;
  const mayDelete = usePermission('Groups:Delete') && !group.IsReadonly;
  const subGroups = groups.filter(({ ParentGroupID }) => ParentGroupID === group.Id);
  const remove = useDeleteGroup(group, subGroups.length > 0, () => onShow(group.ParentGroupID));
  const isBuiltIn = group.GroupType === GROUP_TYPE.builtIn;
  const place =
    categories && !isBuiltIn
      ? categoryNameOf(group, categories)
      : ancestorsOf(group, groups)
          .map(({ Name }) => Name)
          .join(' › ');

  return (
    <Section
      title={group.Name}
      description={group.Description}
      overflowWrap="anywhere"
      actions={
        <Flex gap="2" wrap="wrap">
          {mayEdit && (
            <Button variant="outline" size="sm" onClick={() => onEdit({ group })}>
              <Pencil aria-hidden /> Edit
            </Button>
          )}
          {mayAddTo && (
            <Button variant="outline" size="sm" onClick={() => onEdit({ parentId: group.Id })}>
              <Plus aria-hidden /> Add Sub-group
            </Button>
          )}
          {mayDelete && (
            <Button variant="outline" size="sm" onClick={remove}>
              <Trash2 aria-hidden /> Delete
            </Button>
          )}
        </Flex>
      }
    >
      <Stack gap="4">
        <Flex gap="2" wrap="wrap" align="center">
          <Text textStyle="sm" me="1">
            <strong>{peopleCount(sizeOf(group))}</strong>
            {group.SubGroupProfileCount > 0 &&
              `, ${group.ProfileCount ? group.SubGroupProfileCount.toLocaleString('en-US') : 'all'} of them through sub-groups`}
          </Text>
          {place && (
            <StatusBadge tone="neutral" icon={Folder}>
              {place}
            </StatusBadge>
          )}
          {group.GroupType === GROUP_TYPE.activityRoster && (
            <StatusBadge tone="info" icon={CalendarDays}>
              Activity roster
            </StatusBadge>
          )}
          {group.IsReadonly && (
            <StatusBadge tone="neutral" icon={Lock}>
              {isBuiltIn ? 'Read-only: built in' : 'Read-only: kept by the partner'}
            </StatusBadge>
          )}
        </Flex>
        {subGroups.length > 0 && (
          <Flex role="group" aria-label="Sub-groups" gap="2" wrap="wrap">
            {subGroups.map(({ Id, Name }) => (
              <Button key={Id} variant="subtle" size="xs" maxW="full" onClick={() => onShow(Id)}>
                <CornerDownRight aria-hidden />{' '}
                <Text as="span" truncate>
                  {Name}
                </Text>
              </Button>
            ))}
          </Flex>
        )}
        <MemberList group={group} onAdd={mayEdit ? () => onEdit({ group }) : undefined} />
      </Stack>
    </Section>
  );
}
