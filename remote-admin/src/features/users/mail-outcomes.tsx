import { STAFF_MAIL_NAMES, type StaffMail, type StaffUser } from '@hearthline/shared-api/administration';
import { Box, StatusBadge } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Detail } from '../../lists/cells';

const TROUBLES = {
  Queued: { tone: 'warning', words: 'not sent yet' },
  Failed: { tone: 'error', words: 'failed' },
  Unknown: { tone: 'warning', words: 'not confirmed' },
} as const;

function MailOutcome({ Kind, Status, Error: cause, EndedAt }: StaffMail) {
  const time = useAccountTime();
  const when = EndedAt && time.formatDateTime(EndedAt);
  const name = STAFF_MAIL_NAMES[Kind];
  if (Status === 'Sent')
    return (
      <Detail>
        {name} mailed {when}
      </Detail>
    );
  const { tone, words } = TROUBLES[Status];
  return (
    <Box mt="1" maxW="20rem" overflowWrap="anywhere">
      <StatusBadge tone={tone}>
        {name} {words}
      </StatusBadge>
      {cause && <Detail>{cause}</Detail>}
      {cause && <Detail>{when ?? 'It will be tried again.'}</Detail>}
    </Box>
  );
}

/** The invitation or reset that was last mailed to a user, and any other mail that is not getting through. */
export function MailOutcomes({ user }: { user: StaffUser }) {
  return user.Mails.filter(
    ({ Kind, Error: cause }) => cause || Kind === 'Invitation' || Kind === 'Reset',
  ).map((mail) => <MailOutcome key={mail.Kind} {...mail} />);
}
