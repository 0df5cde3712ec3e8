import { type CallResult, formatPhone } from '@hearthline/shared-api';
import { listLikelyOptOuts, streamInboxEvents } from '@hearthline/shared-api/inbox';
import { useApi, useFeature, usePermission, useServerEvents } from '@hearthline/shared-auth';
import {
  Box,
  type Column,
  DataTable,
  Link,
  Page,
  Paginator,
  Stack,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { MessageSquareOff } from 'lucide-react';
import { useRef } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { LikelyOptOutButtons } from './likely-opt-out-buttons';
import { LIVE } from '../../messages/use-growing-page';

type Row = CallResult<typeof listLikelyOptOuts>['LikelyOptOuts'][number];

function Sender({ Profiles, ProfileNumber }: Row) {
  const mayOpen = usePermission('Profiles:Read');
  return (
    <Stack gap="0" align="flex-start">
      {Profiles.map(({ ProfileId, FirstName, LastName }) => (
        <Box key={ProfileId}>
          {mayOpen ? (
            <Link asChild minH="6">
              <RouterLink to={`/profiles/${encodeURIComponent(ProfileId)}/edit`}>
                {FirstName} {LastName}
              </RouterLink>
            </Link>
          ) : (
            `${FirstName} ${LastName}`
          )}
        </Box>
      ))}
      <Text whiteSpace="nowrap" textStyle="sm" fontWeight="normal">
        {formatPhone(ProfileNumber)}
      </Text>
    </Stack>
  );
}

function Words({ MessageContent, IsHidden, ConversationId }: Row) {
  return (
    <Stack gap="0" align="flex-start">
      <Text overflowWrap="anywhere" fontStyle={IsHidden ? 'italic' : undefined}>
        {IsHidden ? 'Message Hidden' : MessageContent}
      </Text>
      {useFeature('sms-inbox') && (
        <Link asChild minH="6">
          <RouterLink to={`/smsinbox?conversation=${ConversationId}`}>Open the conversation</RouterLink>
        </Link>
      )}
    </Stack>
  );
}

/** It works without the inbox's feature, since such an account gets replies too. */
export default function LikelyOptOutsPage() {
  const [params, change] = useUrlState();
  const page = Number(/^[1-9]\d{0,4}$/.exec(params.get('page') ?? '')?.[0] ?? 1);
  const load = useApi(listLikelyOptOuts, { query: { page } }, LIVE);
  const hasInbox = useFeature('sms-inbox');
  useServerEvents(hasInbox ? streamInboxEvents.path : undefined, () => void load.mutate());
  const { formatDateTime } = useAccountClock();
  const list = useRef<HTMLDivElement>(null);
  const { data } = load;

  function onSettled() {
    if (page > 1 && data?.LikelyOptOuts.length === 1) change({ page: String(page - 1) });
    list.current?.focus();
  }

  const columns: Column<Row>[] = [
    { id: 'From', header: 'From', cell: (row) => <Sender {...row} /> },
    { id: 'Text', header: 'Text', cell: (row) => <Words {...row} /> },
    { id: 'When', header: 'When', cell: ({ MessageDateUTC }) => formatDateTime(MessageDateUTC) },
    {
      id: 'Decision',
      header: 'Stop texts?',
      cell: (row) => (
        <LikelyOptOutButtons optOutId={row.LikelyOptOutId} number={row.ProfileNumber} onSettled={onSettled} />
      ),
    },
  ];

  return (
    <Page
      title="Likely Opt-Outs"
      purpose="These people may have asked to stop. Until you decide, only emergencies and staff’s replies are texted to them."
      back={hasInbox ? { to: '/smsinbox', label: 'SMS Inbox' } : undefined}
      load={load}
    >
      <Box ref={list} tabIndex={-1} outline="none">
        <DataTable
          label="Likely opt-outs"
          columns={columns}
          rows={data?.LikelyOptOuts}
          rowKey={({ LikelyOptOutId }) => LikelyOptOutId}
          empty={{
            icon: MessageSquareOff,
            title: 'Nothing to decide',
            description: 'A text such as “take me off this list” or “wrong number” shows here.',
          }}
          footer={
            data &&
            data.Pagination.TotalItems > 0 && (
              <Paginator pagination={data.Pagination} onPage={(next) => change({ page: String(next) })} />
            )
          }
        />
      </Box>
    </Page>
  );
}
