import { getProfile, listGroups } from '@hearthline/shared-api/people';
import { useApi, usePermission } from '@hearthline/shared-auth';
import type { MessageValues } from '@hearthline/shared-messages';
import { Badge, Flex, Text } from '@hearthline/shared-ui';
import { UserRound, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';

const PEOPLE_NAMED = 8;

const Chip = ({ children }: { children: ReactNode }) => (
  <Badge as="li" size="lg" whiteSpace="normal" overflowWrap="anywhere">
    {children}
  </Badge>
);

function Person({ id }: { id: string }) {
  const profile = useApi(getProfile, { params: { id } }).data;
  return (
    <Chip>
      <UserRound size={14} aria-hidden /> {profile ? `${profile.FirstName} ${profile.LastName}` : '1 person'}
    </Chip>
  );
}

export function ChosenRecipients({
  values: { GroupIds, ProfileIds, IncludeFamilies },
}: {
  values: MessageValues;
}) {
  const groups = useApi(listGroups, GroupIds.length > 0 ? {} : null).data;
  const named = usePermission('Profiles:Read') ? ProfileIds.slice(0, PEOPLE_NAMED) : [];
  const others = ProfileIds.length - named.length;
  return (
    <>
      <Flex as="ul" gap="2" wrap="wrap">
        {GroupIds.map((id) => (
          <Chip key={id}>
            <UsersRound size={14} aria-hidden /> {groups?.find(({ Id }) => Id === id)?.Name ?? '1 group'}
          </Chip>
        ))}
        {named.map((id) => (
          <Person key={id} id={id} />
        ))}
        {others > 0 && (
          <Chip>
            {others} {named.length > 0 && 'more'} {others === 1 ? 'person' : 'people'}
          </Chip>
        )}
      </Flex>
      {IncludeFamilies && (
        <Text mt="2" textStyle="sm" fontWeight="medium">
          And their families.
        </Text>
      )}
      {GroupIds.length > 0 && (
        <Text mt="2" textStyle="sm" color="fg.muted">
          It goes to whoever is in a group when it is sent.
        </Text>
      )}
    </>
  );
}
