import { CHANNEL_MESSAGES } from '@hearthline/shared-api/delivery';
import type { Occurrence } from '@hearthline/shared-api/events';
import {
  type LinkedSend,
  type SendReach,
  SHOWN_OUTCOME_LABELS,
  SHOWN_OUTCOMES,
  type ShownOutcome,
} from '@hearthline/shared-api/reports';
import { usePermission } from '@hearthline/shared-auth';
import { Box, Button, Flex, Grid, Link as TextLink, Section, Stack, Text } from '@hearthline/shared-ui';
import { BarChart } from '@hearthline/shared-ui/charts';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { ClipboardList, Repeat } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { OUTCOME_LOOKS } from './outcome-badge';
import { PeopleList } from './people-list';
import { ResendDialog } from './resend-dialog';
import type { SendParams } from './use-reach';

function SendLink({ words, send }: { words: string; send: LinkedSend }) {
  const { formatDateTime } = useAccountTime();
  return (
    <Box textStyle="sm">
      <TextLink asChild color="brand.700" textDecoration="underline">
        <Link to={`/events/${send.EventId}/results/${send.Date}`}>
          {words} {formatDateTime(send.SentDateUTC)}
        </Link>
      </TextLink>
      <Text textStyle="xs" color="fg.muted">
        {send.Channels.map((channel) => CHANNEL_MESSAGES[channel]).join(', ')} · {send.SentBy}
      </Text>
    </Box>
  );
}

interface PeopleReachedProps {
  params: SendParams;
  occurrence: Occurrence;
  reach: SendReach;
}

export function PeopleReached({ params, occurrence, reach }: PeopleReachedProps) {
  const { Totals, First, Resends, ResendChannels, HasUnlisted } = reach;
  const maySend = usePermission('Calendar Announcement:Create');
  const [isResending, setIsResending] = useState(false);
  const countOf = (outcome: ShownOutcome) => Totals.Outcomes[outcome];
  const mailed = countOf('Mailed');
  const outcomes = SHOWN_OUTCOMES.filter((outcome) => outcome !== 'Mailed' || mailed > 0);
  const reached = countOf('Confirmed') + countOf('Reached');
  const toCall = Totals.ToCall;
  const figure = (count: number) => count.toLocaleString('en-US');

  return (
    <Section
      title={`${figure(reached)} of ${figure(Totals.People)} ${Totals.People === 1 ? 'person' : 'people'} reached${HasUnlisted ? ', but not everybody is listed yet' : ''}`}
      description={
        mailed > 0
          ? `${figure(mailed)} ${mailed === 1 ? 'was' : 'were'} mailed, not confirmed: bounces are not being read, so an e-mail alone proves nothing.`
          : 'Each person counts once, whichever way the message got to them.'
      }
      actions={
        <Flex gap="2" wrap="wrap">
          {(toCall > 0 || Totals.ToldByHand > 0) && (
            <Button asChild variant="outline">
              <Link to="?view=calls">
                <ClipboardList aria-hidden /> Call List ({figure(toCall)})
              </Link>
            </Button>
          )}
          {maySend && toCall > 0 && ResendChannels.length > 0 && (
            <Button onClick={() => setIsResending(true)}>
              <Repeat aria-hidden /> Send Again
            </Button>
          )}
        </Flex>
      }
    >
      <PeopleList send={params} reach={reach} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 24rem) minmax(0, 1fr)' }}
        gapX="8"
        gapY="4"
        mt="4"
        pt="4"
        borderTopWidth="1px"
      >
        <BarChart
          label="People by outcome"
          categories={outcomes.map((outcome) => SHOWN_OUTCOME_LABELS[outcome])}
          series={[
            {
              name: 'People',
              color: outcomes.map((outcome) => OUTCOME_LOOKS[outcome].color),
              values: outcomes.map(countOf),
            },
          ]}
        />
        <Stack gap="4">
          {First && <SendLink words="First sent" send={First} />}
          {Resends.map((send) => (
            <SendLink key={send.EventId} words="Sent again" send={send} />
          ))}
        </Stack>
      </Grid>
      {isResending && (
        <ResendDialog
          params={params}
          occurrence={occurrence}
          reach={reach}
          onClose={() => setIsResending(false)}
        />
      )}
    </Section>
  );
}
