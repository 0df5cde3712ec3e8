import type { ChosenRecipients } from '@hearthline/platform';
import type { Group } from '@hearthline/shared-api/people';
import { Box, Button, CloseButton, Flex, Heading, Skeleton, Stack, Text } from '@hearthline/shared-ui';
import { type ReactNode, useId } from 'react';
import { nameOf, ProfileLine } from '../../choosing/profile-line';
import { ProfileWindow } from '../../choosing/profile-window';
import { peopleCount, sizeOf } from '../../choosing/tree-rows';

interface PanelProps {
  value: ChosenRecipients;
  groups: Group[] | undefined;
  /** Without it, profiles that were chosen before are counted but not named. */
  hasProfiles: boolean;
  onRemoveGroups: (ids: number[]) => void;
  onRemoveProfiles: (ids: string[]) => void;
}

export function RecipientsPanel({
  value,
  groups,
  hasProfiles,
  onRemoveGroups,
  onRemoveProfiles,
}: PanelProps) {
  const headingId = useId();
  const { GroupIds, ProfileIds } = value;
  return (
    <Stack
      as="section"
      aria-labelledby={headingId}
      gap="3"
      p="4"
      borderWidth="1px"
      borderRadius="l2"
      minW="0"
    >
      <Heading id={headingId} as="h3" size="md">
        Message Recipients
      </Heading>
      <Part
        title="Groups"
        count={GroupIds.length}
        empty="No Groups selected"
        onClear={() => onRemoveGroups(GroupIds)}
      >
        {!groups ? (
          <Skeleton h="10" />
        ) : (
          <Box as="ul" aria-label="Chosen groups" maxH="52" overflowY="auto">
            {GroupIds.map((id) => {
              const group = groups.find(({ Id }) => Id === id);
              const name = group?.Name ?? 'Deleted group';
              return (
                <Flex as="li" key={id} align="center" py="1.5" borderBottomWidth="1px">
                  <Box flex="1" minW="0">
                    <Text textStyle="sm" fontWeight="medium" overflowWrap="anywhere">
                      {name}
                    </Text>
                    <Text textStyle="xs" color="fg.muted">
                      {group && peopleCount(sizeOf(group))}
                      {group?.SubGroupProfileCount ? ', with its sub-groups' : ''}
                    </Text>
                  </Box>
                  <CloseButton size="sm" aria-label={`Remove ${name}`} onClick={() => onRemoveGroups([id])} />
                </Flex>
              );
            })}
          </Box>
        )}
      </Part>
      {(hasProfiles || ProfileIds.length > 0) && (
        <Part
          title="Profiles"
          count={ProfileIds.length}
          empty="No Profiles selected"
          onClear={() => onRemoveProfiles(ProfileIds)}
        >
          {hasProfiles && (
            <ProfileWindow label="Chosen profiles" ids={ProfileIds} height={400}>
              {({ id, profile, tabIndex }) => (
                <Flex align="center" justify="space-between" h="full">
                  <ProfileLine profile={profile} />
                  <CloseButton
                    size="sm"
                    focusVisibleRing="inside"
                    tabIndex={tabIndex}
                    aria-label={profile === undefined ? 'Remove' : `Remove ${nameOf(profile)}`}
                    onClick={() => onRemoveProfiles([id])}
                  />
                </Flex>
              )}
            </ProfileWindow>
          )}
        </Part>
      )}
    </Stack>
  );
}

interface PartProps {
  title: string;
  count: number;
  empty: string;
  onClear: () => void;
  children: ReactNode;
}

function Part({ title, count, empty, onClear, children }: PartProps) {
  return (
    <div>
      <Flex justify="space-between" align="center" minH="8">
        <Text textStyle="sm" fontWeight="semibold">
          {count > 0 ? `${title} (${count.toLocaleString('en-US')})` : title}
        </Text>
        {count > 0 && (
          <Button
            variant="ghost"
            size="xs"
            aria-label={`Remove all ${title.toLowerCase()}`}
            onClick={onClear}
          >
            Remove all
          </Button>
        )}
      </Flex>
      {count > 0 ? (
        children
      ) : (
        <Text textStyle="sm" color="fg.muted">
          {empty}
        </Text>
      )}
    </div>
  );
}
