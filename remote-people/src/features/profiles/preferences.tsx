import { ARCHIVE_REASON_LABELS, type Profile, REACH_PROBLEM_LABELS } from '@hearthline/shared-api/people';
import { Stack, StatusBadge } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { isInactiveOn } from '../../profile/profile-facts';

/** The ways in which a broadcast reaches the person, and the gravest thing that stands in its way. */
export function Preferences({ profile }: { profile: Profile }) {
  const today = useAccountTime().today();
  const { ArchiveReason, Reach } = profile;
  if (ArchiveReason)
    return (
      <StatusBadge tone="neutral">
        {ArchiveReason === 'WithResident' ? 'Archived' : ARCHIVE_REASON_LABELS[ArchiveReason]}
      </StatusBadge>
    );

  const takesCalls =
    (profile.MobilePhoneOptIn && profile.MobilePhone) || (profile.LandLineOptIn && profile.LandLine);
  const ways = [
    profile.SmsEnabled && 'Text',
    profile.EmailOptIn && profile.Email && 'Email',
    takesCalls && 'Voice',
  ].filter(Boolean);
  const warning = [
    Reach.MayHaveOptedOut && 'Likely opt-out',
    Reach.Problems.includes('NoContact') && 'Not reachable',
    Reach.StoppedAt && (Reach.IsStopFromStaff ? 'Asked to stop' : 'Replied STOP'),
    Reach.Problems.includes('Failed') && 'Delivery failed',
    Reach.Problems.includes('NoFamily') && REACH_PROBLEM_LABELS.NoFamily,
  ].find(Boolean);

  return (
    <Stack gap="1" align="flex-start" whiteSpace="nowrap">
      {ways.length > 0 && <span>{ways.join(', ')}</span>}
      {isInactiveOn(today, profile) && <StatusBadge tone="neutral">Inactive</StatusBadge>}
      {warning && <StatusBadge tone="warning">{warning}</StatusBadge>}
    </Stack>
  );
}
