import type { SlotProps } from '@hearthline/platform';
import { usePermission } from '@hearthline/shared-auth';
import { Checkbox, Flex, Grid, LoadError, Notice, Skeleton, Stack, Tabs } from '@hearthline/shared-ui';
import { GroupTree } from '../../choosing/group-tree';
import { ProfileChecklist } from '../../choosing/profile-checklist';
import { useGroups } from '../../choosing/use-groups';
import { RecipientCount } from './recipient-count';
import { RecipientsPanel } from './recipients-panel';

const LIST_HEIGHT = 600;

function switched<Id>(chosen: Id[], ids: Id[], isOn: boolean): Id[] {
  const next = new Set(chosen);
  for (const id of ids) next[isOn ? 'add' : 'delete'](id);
  return [...next];
}

export default function RecipientPicker({
  value,
  onChange,
  error,
  groupsOnly,
  withoutFamilies,
}: SlotProps['recipient-picker@1']) {
  const load = useGroups();
  const hasProfiles = usePermission('Profiles:Read') && !groupsOnly;
  const switchGroups = (ids: number[], isOn: boolean) =>
    onChange({ ...value, GroupIds: switched(value.GroupIds, ids, isOn) });
  const switchProfiles = (ids: string[], isOn: boolean) =>
    onChange({ ...value, ProfileIds: switched(value.ProfileIds, ids, isOn) });

  const tree = load.data ? (
    <Flex maxH={`${LIST_HEIGHT}px`}>
      <GroupTree
        {...load.data}
        hasTicks
        chosenIds={value.GroupIds}
        onPick={(groups) =>
          switchGroups(
            groups.map(({ Id }) => Id),
            groups.some(({ Id }) => !value.GroupIds.includes(Id)),
          )
        }
      />
    </Flex>
  ) : load.error ? (
    <LoadError error={load.error} onRetry={load.mutate} />
  ) : (
    <Skeleton h="60" />
  );

  return (
    <Stack gap="3">
      {error && <Notice status="error">{error}</Notice>}
      <Flex
        justify="space-between"
        align="center"
        wrap="wrap"
        gapX="6"
        gapY="1"
        px="3"
        py="2.5"
        position="sticky"
        top="-2"
        zIndex="3"
        bg="bg.muted"
        borderRadius="l2"
      >
        <RecipientCount value={value} />
        {!withoutFamilies && (
          <Checkbox
            checked={value.IncludeFamilies}
            onChange={(IncludeFamilies) => onChange({ ...value, IncludeFamilies })}
          >
            Send to them and their families
          </Checkbox>
        )}
      </Flex>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 19rem' }}
        gap="5"
        alignItems="start"
      >
        {hasProfiles ? (
          <Tabs.Root
            defaultValue={value.GroupIds.length > 0 && value.ProfileIds.length === 0 ? 'groups' : 'profiles'}
            lazyMount
          >
            <Tabs.List>
              <Tabs.Trigger value="profiles">Profiles</Tabs.Trigger>
              <Tabs.Trigger value="groups">Groups</Tabs.Trigger>
            </Tabs.List>
            <Tabs.Content value="profiles">
              <ProfileChecklist
                checked={new Set(value.ProfileIds)}
                onChange={switchProfiles}
                height={LIST_HEIGHT}
              />
            </Tabs.Content>
            <Tabs.Content value="groups">{tree}</Tabs.Content>
          </Tabs.Root>
        ) : (
          tree
        )}
        <RecipientsPanel
          value={value}
          groups={load.data?.groups}
          hasProfiles={hasProfiles}
          onRemoveGroups={(ids) => switchGroups(ids, false)}
          onRemoveProfiles={(ids) => switchProfiles(ids, false)}
        />
      </Grid>
    </Stack>
  );
}
