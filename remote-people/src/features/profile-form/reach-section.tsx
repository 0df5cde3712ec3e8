import { formatPhone } from '@hearthline/shared-api';
import type { Profile } from '@hearthline/shared-api/people';
import { usePermission } from '@hearthline/shared-auth';
import { Button, chakra, Section, StatusBadge, Text, type Tone } from '@hearthline/shared-ui';
import { type AccountTime, useAccountTime } from '@hearthline/shared-ui/time';
import { Link } from 'react-router-dom';
import { clockTime, isInactiveOn } from '../../profile/profile-facts';

function whyTextsAreBlocked(reach: Profile['Reach'], formatDate: AccountTime['formatDate']) {
  if (reach.MayHaveOptedOut)
    return 'They may have asked to stop. Until staff confirm or dismiss that, they get only emergencies and replies from the inbox.';
  if (!reach.StoppedAt) return undefined;
  const what = reach.IsStopFromStaff ? 'They asked to stop, and staff confirmed it' : 'They replied STOP';
  return `${what} on ${formatDate(reach.StoppedAt)}. Only they can undo it, by texting START from that phone.`;
}

/** Each way to the person that has a number or address, with what blocks it, if anything. */
function waysTo(profile: Profile, { formatDate }: AccountTime) {
  const { MobilePhone, LandLine, Email, Reach } = profile;
  const stop = whyTextsAreBlocked(Reach, formatDate);
  const ways = [
    { name: 'Texts', channel: 'SMS', to: MobilePhone, isAllowed: profile.SMSOptIn, stop },
    { name: 'Calls to the mobile', channel: 'Voice', to: MobilePhone, isAllowed: profile.MobilePhoneOptIn },
    { name: 'Calls to the land line', channel: 'Voice', to: LandLine, isAllowed: profile.LandLineOptIn },
    { name: 'Email', channel: 'Email', to: Email, isAllowed: profile.EmailOptIn },
  ];
  return ways
    .filter(({ to, isAllowed }) => to || isAllowed)
    .map(({ name, channel, to, isAllowed, stop }) => {
      const failure = Reach.Failures.find(
        ({ Channel, Destination }) => Channel === channel && Destination === to.toLowerCase(),
      );
      const obstacle = [
        !to && `Opted in, but there is no ${channel === 'Email' ? 'address' : 'number'}.`,
        stop,
        failure && `Failed on ${formatDate(failure.FailedAt)}. ${failure.Error} Check it with them.`,
        !isAllowed && 'Not opted in.',
      ].find(Boolean);
      return { name, text: obstacle || `Yes, at ${channel === 'Email' ? to : formatPhone(to)}.` };
    });
}

function circumstances(profile: Profile, { today, formatDate }: AccountTime) {
  const {
    IsInactive,
    InactiveStartDate: from,
    InactiveEndDate: until,
    BlockBeginTime,
    BlockEndTime,
  } = profile;
  const period = [
    from && `From ${formatDate(from)}`,
    until && `${from ? 'through' : 'Through'} ${formatDate(until)}`,
  ];
  return [
    profile.Reach.Problems.includes('NoFamily') && {
      name: 'Family',
      text:
        profile.RelatedProfiles.length > 0
          ? 'None of their relatives can be reached.'
          : 'No relative is linked yet.',
    },
    IsInactive &&
      (until ?? today()) >= today() && {
        name: 'Inactive',
        text: `${period.filter(Boolean).join(' ') || 'Until further notice'}.`,
      },
    BlockBeginTime !== '' && {
      name: 'Do not call',
      text: `${clockTime(BlockBeginTime)} to ${clockTime(BlockEndTime)}.`,
    },
  ].filter((line) => line !== false);
}

function verdict(profile: Profile, today: string): [Tone, string] {
  const { Problems, StoppedAt, MayHaveOptedOut } = profile.Reach;
  if (Problems.includes('NoContact')) return ['warning', 'No'];
  if (isInactiveOn(today, profile)) return ['neutral', 'Not while inactive'];
  if (StoppedAt || MayHaveOptedOut || Problems.includes('Failed'))
    return ['warning', 'Yes, but not every way'];
  return Problems.includes('NoFamily') ? ['warning', 'Yes, but not their family'] : ['success', 'Yes'];
}

/** About the profile as it was last saved. */
export function ReachSection({ profile }: { profile: Profile }) {
  const time = useAccountTime();
  const [tone, answer] = verdict(profile, time.today());
  const ways = waysTo(profile, time);
  const mayReview = usePermission('Inbox:Read');
  return (
    <Section title="Can we reach them?" actions={<StatusBadge tone={tone}>{answer}</StatusBadge>}>
      {ways.length === 0 && (
        <Text textStyle="sm" mb="1.5">
          There is no phone number or email address yet.
        </Text>
      )}
      <chakra.dl display="grid" gap="1.5" textStyle="sm" overflowWrap="anywhere">
        {[...ways, ...circumstances(profile, time)].map(({ name, text }) => (
          <chakra.div key={name} sm={{ display: 'grid', gridTemplateColumns: '11rem 1fr' }}>
            <chakra.dt color="fg.muted">{name}</chakra.dt>
            <dd>{text}</dd>
          </chakra.div>
        ))}
      </chakra.dl>
      {profile.Reach.MayHaveOptedOut && mayReview && (
        <Button asChild size="sm" variant="outline" mt="3">
          <Link to="/likely-opt-outs">Review the likely opt-out</Link>
        </Button>
      )}
    </Section>
  );
}
