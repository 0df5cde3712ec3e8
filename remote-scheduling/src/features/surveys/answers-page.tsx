import { parseCalendarDate } from '@hearthline/shared-api';
import type { Occurrence, SurveyAnswers } from '@hearthline/shared-api/events';
import { usePermission } from '@hearthline/shared-auth';
import { Box, Button, EmptyState, ErrorPage, Notice, Page, Skeleton } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Ban, Clock, Vote } from 'lucide-react';
import { Link, useParams } from 'react-router-dom';
import { calendarPath } from '../../events/calendar-path';
import { contentPath, resultsPath } from '../../events/event-paths';
import { AnswersSummary } from './answers-summary';
import { AnswersTable } from './answers-table';
import { useAnswers } from './use-answers';

const VERBS = { Scheduled: 'Goes out', Started: 'Sent', Missed: 'Was due', Cancelled: 'Was due' };
const NOBODY_ASKED = {
  Scheduled: { icon: Clock, title: 'Not sent yet', description: 'Answers appear here as they come in.' },
  Started: { icon: Vote, title: 'Nobody has been asked', description: 'There is nobody on its list.' },
  Missed: {
    icon: Ban,
    title: 'Not sent',
    description:
      'Hearthline was not running until it was too late to send, or it failed each time that it tried to prepare it.',
  },
  Cancelled: { icon: Ban, title: 'Not sent', description: 'It was cancelled before anybody was asked.' },
};
const ASKS_NOTHING = {
  icon: Vote,
  title: 'This message asks nothing',
  description: 'Its report shows whom it reached.',
};

function Outcome({ occurrence, answers }: { occurrence: Occurrence; answers: SurveyAnswers }) {
  const asks = answers.Choices.length > 0;
  if (!asks || answers.People.length === 0)
    return (
      <Box layerStyle="surface">
        <EmptyState {...(asks ? NOBODY_ASKED[occurrence.OccurrenceStatus] : ASKS_NOTHING)} />
      </Box>
    );
  return (
    <>
      {occurrence.OccurrenceStatus === 'Cancelled' && (
        <Notice title="This send was cancelled">Only those whose message had already left were asked.</Notice>
      )}
      <AnswersSummary occurrence={occurrence} answers={answers} />
      <AnswersTable answers={answers} isConfirmation={occurrence.AsksToConfirm} />
    </>
  );
}

function Answers({ id, date }: { id: string; date: string }) {
  const { occurrence, answers, load } = useAnswers(id, date);
  const time = useAccountTime();
  const hasCalendar = usePermission('Calendar:Read');
  const back =
    occurrence?.EventType === 'SimpleSurvey'
      ? { to: '/events/survey', label: 'Surveys' }
      : { to: calendarPath(occurrence?.StartDate ?? date), label: 'Calendar' };

  return (
    <Page
      title={occurrence?.Name ?? 'Answers'}
      purpose={
        occurrence
          ? `${VERBS[occurrence.OccurrenceStatus]} ${time.formatDateTime(occurrence.SendDateTimeUtc)}.${answers?.IsOpen ? ' This page updates by itself.' : ''}`
          : 'Who has answered, and who has not.'
      }
      back={hasCalendar ? back : undefined}
      load={load}
      actions={
        occurrence && (
          <>
            <Button asChild variant="outline">
              <Link to={contentPath(occurrence.ID, date)}>View Message Content</Link>
            </Button>
            <Button asChild variant="outline">
              <Link to={resultsPath(occurrence.ID, date)}>View Report</Link>
            </Button>
          </>
        )
      }
    >
      {occurrence && answers ? (
        <Outcome occurrence={occurrence} answers={answers} />
      ) : (
        <>
          <Skeleton h="56" borderRadius="l3" />
          <Skeleton h="80" borderRadius="l3" />
        </>
      )}
    </Page>
  );
}

export default function AnswersPage() {
  const { id = '', date = '' } = useParams();
  const day = parseCalendarDate(date);
  if (!day || !/^\d{1,9}$/.test(id)) return <ErrorPage status={404} />;
  return <Answers key={`${id}/${day}`} id={id} date={day} />;
}
