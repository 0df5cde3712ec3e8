import { formatPhone } from '@hearthline/shared-api';
import { Box, Skeleton, Text } from '@hearthline/shared-ui';
import { useTypeLabels } from '../profile/use-type-labels';
import type { ProfileRow } from './profile-window';

export const nameOf = (profile: ProfileRow['profile']) =>
  profile ? `${profile.FirstName} ${profile.LastName}` : 'Deleted profile';

/** A name, and enough beside it to tell two people of that name apart. */
export function ProfileLine({ profile }: Pick<ProfileRow, 'profile'>) {
  const { labels } = useTypeLabels();
  if (profile === undefined)
    return <Skeleton as="span" role="img" aria-label="Loading" display="block" h="4" w="40" />;
  const resident = profile?.RelatedProfiles.find(({ UserType }) => UserType === 'Member');
  const details = profile && [
    profile.ArchiveReason && 'Archived',
    labels[profile.UserType],
    profile.RoomNumber && `Room ${profile.RoomNumber}`,
    profile.Role,
    profile.UserType === 'Family' &&
      resident &&
      `${resident.Relationship || 'Relative'} of ${resident.FirstName} ${resident.LastName}`,
    formatPhone(profile.MobilePhone || profile.LandLine),
  ];
  return (
    <Box as="span" flex="1" minW="0" textAlign="start">
      <Text as="span" display="block" textStyle="sm" fontWeight="medium" truncate>
        {nameOf(profile)}
      </Text>{' '}
      <Text as="span" display="block" textStyle="xs" color="fg.muted" truncate>
        {details?.filter(Boolean).join(' · ')}
      </Text>
    </Box>
  );
}
