import { type Group, listProfileIds } from '@hearthline/shared-api/people';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Badge,
  Box,
  Button,
  EmptyState,
  Flex,
  LoadError,
  SearchInput,
  Skeleton,
  Text,
} from '@hearthline/shared-ui';
import { UsersRound } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { ProfileLine } from '../../choosing/profile-line';
import { ProfileWindow } from '../../choosing/profile-window';
import { sizeOf } from '../../choosing/tree-rows';

/** Everyone whom a message to the group would go to. */
export function MemberList({ group, onAdd }: { group: Group; onAdd?: () => void }) {
  const mayRead = usePermission('Profiles:Read');
  const [searchValue, setSearchValue] = useState('');
  const {
    data: ids,
    error,
    mutate,
  } = useApi(listProfileIds, mayRead ? { query: { filterGroup: group.Id, searchValue } } : null);

  if (sizeOf(group) === 0) {
    return (
      <EmptyState
        icon={UsersRound}
        title="There are no members for this group."
        action={
          onAdd && (
            <Button variant="outline" onClick={onAdd}>
              Add members
            </Button>
          )
        }
      />
    );
  }
  if (!mayRead)
    return (
      <Text textStyle="sm" color="fg.muted">
        To see the members by name you need permission to read profiles.
      </Text>
    );
  return (
    <>
      <SearchInput label="Search members" value={searchValue} onChange={setSearchValue} flex="none" />
      <Box borderWidth="1px" borderRadius="l2" overflow="hidden">
        {!ids && (error ? <LoadError error={error} onRetry={mutate} /> : <Skeleton h="40" />)}
        {ids?.length === 0 && <EmptyState />}
        {ids && ids.length > 0 && (
          <ProfileWindow key={searchValue} label="Members" ids={ids} height={450}>
            {({ id, profile, tabIndex }) => (
              <Flex
                asChild
                align="center"
                gap="3"
                h="full"
                px="3"
                focusVisibleRing="inside"
                _hover={{ bg: 'bg.muted' }}
              >
                <Link to={`/profiles/${id}/edit`} tabIndex={tabIndex}>
                  <ProfileLine profile={profile} />
                  {group.SubGroupProfileCount > 0 && profile && !profile.Groups.includes(group.Id) && (
                    <Badge>In a sub-group</Badge>
                  )}
                </Link>
              </Flex>
            )}
          </ProfileWindow>
        )}
      </Box>
    </>
  );
}
