import { fromBase64 } from '@hearthline/shared-api';
import type { Occurrence, SurveyAnswers } from '@hearthline/shared-api/events';
import { Box, Grid, Section, Stack, StatusBadge, Text } from '@hearthline/shared-ui';
import { BarChart } from '@hearthline/shared-ui/charts';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Lock, Vote } from 'lucide-react';
import { peopleCount } from '../../events/event-words';

const CHOSEN = '#0F4CDB';
const SILENT = '#848E9F';

function questionOf({ SMSContent, VoiceContent, EmailContent }: Occurrence): string {
  const spoken = SMSContent?.Content || VoiceContent?.Content;
  if (spoken || !EmailContent) return spoken || 'A recorded message';
  // A parsed document is inert: it runs nothing and loads nothing.
  const { body } = new DOMParser().parseFromString(fromBase64(EmailContent.Content) ?? '', 'text/html');
  for (const hidden of body.querySelectorAll('style, script')) hidden.remove();
  for (const line of body.querySelectorAll('br, p, div, li')) line.after(' ');
  return body.textContent.trim() || EmailContent.Subject;
}

export function AnswersSummary({ occurrence, answers }: { occurrence: Occurrence; answers: SurveyAnswers }) {
  const { Choices, People, IsOpen, ClosesDateUTC } = answers;
  const time = useAccountTime();
  const answered = Choices.reduce((sum, { Count }) => sum + Count, 0);
  const unreached = People.filter(({ Keypress, Problem }) => !Keypress && Problem).length;
  const isConfirmation = occurrence.AsksToConfirm;
  const title = isConfirmation ? 'Confirmations' : 'Answers';

  return (
    <Section
      title={title}
      actions={
        ClosesDateUTC && (
          <StatusBadge tone={IsOpen ? 'success' : 'neutral'} icon={IsOpen ? Vote : Lock}>
            {IsOpen ? 'Open until' : 'Closed'} {time.formatDateTime(ClosesDateUTC)}
          </StatusBadge>
        )
      }
    >
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 2fr) minmax(0, 3fr)' }}
        gapX="10"
        gapY="5"
      >
        <Stack gap="4">
          <Box role="status" textStyle="sm" color="fg.muted">
            <Text as="span" textStyle="3xl" fontWeight="semibold" color="fg" letterSpacing="tight">
              {answered.toLocaleString('en-US')}
            </Text>{' '}
            of {peopleCount(People.length)} {isConfirmation ? 'confirmed' : 'answered'}
            {unreached > 0 && <Text>It has not reached {peopleCount(unreached)}.</Text>}
          </Box>
          <Box px="4" py="3" bg="bg.subtle" borderRadius="l2" textStyle="sm">
            <Text lineClamp={8} overflowWrap="anywhere">
              {questionOf(occurrence)}
            </Text>
          </Box>
        </Stack>
        <BarChart
          label={title}
          categories={[
            ...Choices.map(({ Response }) => Response),
            isConfirmation ? 'Not confirmed' : 'Not answered',
          ]}
          series={[
            {
              name: 'People',
              color: [...Choices.map(() => CHOSEN), SILENT],
              values: [...Choices.map(({ Count }) => Count), People.length - answered],
            },
          ]}
        />
      </Grid>
    </Section>
  );
}
