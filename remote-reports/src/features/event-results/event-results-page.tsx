import { parseCalendarDate } from '@hearthline/shared-api';
import type { Channel } from '@hearthline/shared-api/events';
import { usePermission } from '@hearthline/shared-auth';
import {
  Badge,
  Box,
  Button,
  ErrorPage,
  LoadError,
  Notice,
  Page,
  SimpleGrid,
  Skeleton,
  Stack,
  StatusBadge,
  Tabs,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { FileCheck, Siren, Vote } from 'lucide-react';
import { Link, useParams } from 'react-router-dom';
import { ExportResults } from './export-results';
import { CallList } from './call-list/call-list';
import { CancelSend } from './cancel-send';
import { ChannelCard, totalOf } from './channel-card';
import { ChannelRemarks } from './channel-remarks';
import { OnDemandCard } from './on-demand-card';
import { PausedNotice } from './paused-notice';
import { PeopleReached } from './people/people-reached';
import { useGroupFilter } from './people/use-group-filter';
import { callListQuery, peopleQuery, useReach } from './people/use-reach';
import { ResultsTable } from './results-table';
import { SentContent } from './sent-content';
import { useEventResults } from './use-event-results';

function EventResults({ id, date }: { id: string; date: string }) {
  const [params, change] = useUrlState();
  const { occurrence, summaries, channel, results, load } = useEventResults(id, date, params);
  const isCallList = params.get('view') === 'calls';
  const { groupId } = useGroupFilter();
  const reach = useReach(
    { id, date },
    isCallList ? callListQuery(params) : peopleQuery(params, groupId),
    summaries?.map(({ Status, MessagesFailed }) => Status + MessagesFailed).join() ?? '',
  );
  const time = useAccountTime();
  const hasCalendar = usePermission('Calendar:Read');
  const status = summaries?.[0]?.Status;
  const isScheduled = status === 'Scheduled';
  const isSending = summaries?.some(({ Status }) => Status === 'Sending') ?? false;
  const hasRows = summaries?.some((summary) => totalOf(summary) > 0);
  const asks = Boolean(
    occurrence?.SurveyResponses.length || occurrence?.VoiceContent?.SurveyResponses.length,
  );
  const isCallIn = (one: Channel) => one === 'Voice' && occurrence?.VoiceMessageType === 'OnDemand';
  const begun = isSending ? 'Sending since' : 'Sent';
  const done = summaries?.every(({ Channel }) => isCallIn(Channel)) ? 'Put on the On Demand line' : begun;
  const verb = isScheduled ? 'Goes out' : status === 'Missed' || status === 'Cancelled' ? 'Was due' : done;
  // Answers and proof belong to the first send, and count its resends.
  const first = reach.data?.First ?? { EventId: id, Date: date };

  if (isCallList)
    return (
      <CallList
        params={{ id, date }}
        occurrence={occurrence}
        reach={reach.data}
        load={load.error ? load : reach}
      />
    );

  return (
    <Page
      title={occurrence?.Name ?? 'Results'}
      purpose={
        occurrence && summaries
          ? `${verb} ${time.formatDateTime(occurrence.SendDateTimeUtc)}. This page updates by itself.`
          : 'Whom this message reached.'
      }
      back={hasCalendar ? { to: `/calendar?date=${date}`, label: 'Calendar' } : undefined}
      actions={
        <>
          {occurrence?.IsEmergency && (
            <StatusBadge tone="error" icon={Siren}>
              Sent as an emergency
            </StatusBadge>
          )}
          {occurrence && hasRows && (
            <>
              <ExportResults occurrence={occurrence} />
              <Button asChild variant="outline">
                <Link to={`/events/${first.EventId}/proof/${first.Date}`}>
                  <FileCheck aria-hidden /> Proof of Notification
                </Link>
              </Button>
            </>
          )}
          {asks && (
            <Button asChild variant={reach.data?.Totals.ToCall ? 'outline' : 'solid'}>
              <Link to={`/events/${first.EventId}/answers/${first.Date}`}>
                <Vote aria-hidden /> {occurrence?.AsksToConfirm ? 'View Confirmations' : 'View Answers'}
              </Link>
            </Button>
          )}
        </>
      }
      load={load}
    >
      {occurrence && summaries && (isScheduled || isSending) && (
        <CancelSend
          params={{ id, date }}
          secondsUntilDue={occurrence.SecondsUntilDue}
          hasStarted={isSending}
          waiting={summaries.reduce((sum, { Waiting }) => sum + Waiting, 0)}
        />
      )}
      {summaries && isSending && (
        <PausedNotice
          channels={summaries.filter(({ Waiting }) => Waiting > 0).map(({ Channel }) => Channel)}
        />
      )}
      {status === 'Cancelled' && (
        <Notice title="This send was cancelled">
          {hasRows
            ? 'Messages that had already left could not be called back. The rest show as Skipped.'
            : 'Nobody got it.'}
        </Notice>
      )}
      {status === 'Missed' && (
        <Notice status="error" title="This message was not sent">
          Hearthline was not running until it was too late to send, or it failed each time that it tried to
          prepare the message. If this installation was restored from a backup taken before then, the original
          may have sent it.
        </Notice>
      )}
      {results.data?.IsSandbox && (
        <Notice status="warning">
          <b>Sandbox.</b> These messages went to the sandbox, not to real phones or mailboxes.
        </Notice>
      )}
      {occurrence && summaries && channel ? (
        <>
          {reach.data?.Totals.People ? (
            <PeopleReached params={{ id, date }} occurrence={occurrence} reach={reach.data} />
          ) : hasRows && !reach.data && reach.error ? (
            <Box layerStyle="surface">
              <LoadError error={reach.error} onRetry={() => reach.mutate()} />
            </Box>
          ) : (
            hasRows && !reach.data && <Skeleton h="80" borderRadius="l3" />
          )}
          <SimpleGrid columns={{ base: 1, md: summaries.length }} gap="4">
            {summaries.map((summary) =>
              isCallIn(summary.Channel) ? (
                <OnDemandCard key={summary.Channel} occurrence={occurrence} status={summary.Status} />
              ) : (
                <ChannelCard key={summary.Channel} summary={summary} />
              ),
            )}
          </SimpleGrid>
          <Tabs.Root
            value={channel}
            onValueChange={({ value }) => change({ channel: value, status: null, page: null })}
          >
            <Tabs.List aria-label="Channel">
              {summaries.map((summary) => (
                <Tabs.Trigger key={summary.Channel} value={summary.Channel}>
                  {summary.Channel}{' '}
                  <Badge colorPalette="gray" bg="bg.emphasized">
                    {isCallIn(summary.Channel) ? 'On Demand' : totalOf(summary)}
                  </Badge>
                </Tabs.Trigger>
              ))}
            </Tabs.List>
            <Tabs.Content value={channel}>
              <Stack gap="4">
                <SentContent event={occurrence} channel={channel} keypresses={results.data?.Keypresses} />
                {results.data && <ChannelRemarks results={results.data} />}
                {!isCallIn(channel) && (
                  <ResultsTable
                    channel={channel}
                    results={results}
                    sendStatus={status}
                    isEmergency={occurrence.IsEmergency}
                  />
                )}
              </Stack>
            </Tabs.Content>
          </Tabs.Root>
        </>
      ) : (
        <>
          <Skeleton h="36" borderRadius="l3" />
          <Skeleton h="80" borderRadius="l3" />
        </>
      )}
    </Page>
  );
}

export default function EventResultsPage() {
  const { id = '', date = '' } = useParams();
  const [params] = useUrlState();
  const day = parseCalendarDate(date);
  if (!day || !/^\d{1,9}$/.test(id)) return <ErrorPage status={404} />;
  // Each view starts afresh, so that neither shows the other's people while its own load.
  return <EventResults key={`${id}/${day}/${params.get('view')}`} id={id} date={day} />;
}
