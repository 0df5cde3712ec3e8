import { formatPhone } from '@hearthline/shared-api';
import type { Profile, ProfileField } from '@hearthline/shared-api/people';
import { useActiveSession } from '@hearthline/shared-auth';
import { type Column, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { DueBadge } from '../../profile/due-badge';
import { Preferences } from './preferences';
import { clockTime, fullName } from '../../profile/profile-facts';
import { useFieldLabels } from '../../profile/use-field-labels';
import { useTypeLabels } from '../../profile/use-type-labels';

const unbroken = (text: string) => text && <span style={{ whiteSpace: 'nowrap' }}>{text}</span>;

const Email = ({ address }: { address: string }) => (
  <Text title={address} md={{ truncate: true, maxW: '11vw' }}>
    {address}
  </Text>
);

const MORE_TEXTS = [
  'Language',
  'JobClassification',
  'Role',
  'Address',
  'City',
  'State',
  'ZipCode',
  'ExternalId',
] as const;

/** Every column that the list can show in this account. */
export function useProfileColumns(): Column<Profile>[] {
  const { LifeDates, ComplianceDates, CustomFields } = useActiveSession().info;
  const labels = useFieldLabels();
  const typeLabels = useTypeLabels().labels;
  const { formatDate } = useAccountTime();

  const field = (id: ProfileField, cell: Column<Profile>['cell'] = (profile) => profile[id]) => ({
    id,
    header: labels[id],
    cell,
    sortable: true,
  });
  const phone = (id: 'LandLine' | 'MobilePhone' | 'OnDemand') =>
    field(id, (profile) => unbroken(formatPhone(profile[id])));
  const date = (id: ProfileField, isExpiry: boolean) =>
    field(
      id,
      ({ [id]: day }) =>
        typeof day === 'string' && (
          <Stack gap="1" align="flex-start">
            {formatDate(day)}
            {isExpiry && <DueBadge date={day} />}
          </Stack>
        ),
    );

  return [
    field('FirstName'),
    field('LastName'),
    field('UserType', ({ UserType }) => typeLabels[UserType]),
    { ...field('RoomNumber'), header: 'Room' },
    phone('LandLine'),
    phone('MobilePhone'),
    field('Email', (profile) => profile.Email && <Email address={profile.Email} />),
    { id: 'Preferences', header: 'Preferences', cell: (profile) => <Preferences profile={profile} /> },
    {
      id: 'RelatedProfiles',
      header: 'Relatives',
      cell: ({ RelatedProfiles }) => RelatedProfiles.map(fullName).join(', '),
    },
    ...CustomFields.map(({ Id, FieldName }) => ({
      id: `CustomField${Id}`,
      header: FieldName,
      cell: (profile: Profile) => profile.CustomFields[FieldName],
    })),
    ...LifeDates.map(({ Value }) => date(Value as ProfileField, false)),
    ...ComplianceDates.map(({ Value }) => date(Value as ProfileField, true)),
    ...MORE_TEXTS.map((id) => field(id)),
    phone('OnDemand'),
    {
      ...field('BlockBeginTime', ({ BlockBeginTime: from, BlockEndTime: until }) =>
        unbroken(from && `${clockTime(from)} – ${clockTime(until)}`),
      ),
      header: 'Do Not Call',
    },
  ];
}

/** On a phone each person is a card, which their whole name heads. */
export function asCard(columns: Column<Profile>[]): Column<Profile>[] {
  const isName = ({ id }: Column<Profile>) => id === 'FirstName' || id === 'LastName';
  const [first, ...others] = columns.filter(isName);
  return [
    ...(first ? [{ ...first, cell: fullName }] : []),
    ...others.map((column) => ({ ...column, hideOnPhone: true })),
    ...columns.filter((column) => !isName(column)),
  ];
}
