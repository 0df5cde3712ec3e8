import { formatPhone, type Profile, type UserType } from '@hearthline/shared-api';
import { type Column, StatusBadge, Text } from '@hearthline/shared-ui';

/** The ways in which a broadcast reaches the person: opted in, and with a number or address. */
function Preferences({ profile }: { profile: Profile }) {
  const takesCalls =
    (profile.MobilePhoneOptIn && profile.MobilePhone) || (profile.LandLineOptIn && profile.LandLine);
  const ways = [
    profile.SmsEnabled && 'Text',
    profile.EmailOptIn && profile.Email && 'Email',
    takesCalls && 'Voice',
  ].filter(Boolean);
  return ways.length > 0 ? (
    unbroken(ways.join(', '))
  ) : (
    <StatusBadge tone="warning">Not reachable</StatusBadge>
  );
}

const unbroken = (text: string) => text && <span style={{ whiteSpace: 'nowrap' }}>{text}</span>;

export function profileColumns(typeLabels: Record<UserType, string>, onPhone: boolean): Column<Profile>[] {
  const columns: Column<Profile>[] = [
    {
      id: 'FirstName',
      header: 'First Name',
      // On a phone this cell heads the person's card.
      cell: ({ FirstName, LastName }) => (onPhone ? `${FirstName} ${LastName}` : FirstName),
    },
    { id: 'LastName', header: 'Last Name', cell: ({ LastName }) => LastName, hideOnPhone: true },
    { id: 'UserType', header: 'Type', cell: ({ UserType }) => typeLabels[UserType] },
    { id: 'RoomNumber', header: 'Room', cell: ({ RoomNumber }) => RoomNumber },
    { id: 'LandLine', header: 'Land Line', cell: ({ LandLine }) => unbroken(formatPhone(LandLine)) },
    {
      id: 'MobilePhone',
      header: 'Mobile Phone',
      cell: ({ MobilePhone }) => unbroken(formatPhone(MobilePhone)),
    },
    {
      id: 'Email',
      header: 'Email',
      cell: ({ Email }) =>
        Email && (
          <Text title={Email} md={{ truncate: true, maxW: '13vw' }}>
            {Email}
          </Text>
        ),
    },
  ];
  return [
    ...columns.map((column) => ({ ...column, sortable: true })),
    { id: 'Preferences', header: 'Preferences', cell: (profile) => <Preferences profile={profile} /> },
  ];
}
