import { formatPhone } from '@hearthline/shared-api';
import { type FailingContact, searchFailingContacts } from '@hearthline/shared-api/reports';
import { useActiveSession, useApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  CHANNEL_ICONS,
  type Column,
  DataTable,
  HStack,
  Page,
  Paginator,
  SearchInput,
  StatusBadge,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { CircleCheck } from 'lucide-react';
import { Link } from 'react-router-dom';
import { pageIn, searchIn, usePaging } from '../../paging/use-paging';

const WHAT_FAILS = { SMS: 'Texts', Voice: 'Calls', Email: 'E-mail' };
const nameOf = ({ FirstName, LastName }: FailingContact) => `${FirstName} ${LastName}`;
const profileOf = ({ ProfileId }: FailingContact) => `/profiles/${encodeURIComponent(ProfileId)}/edit`;

function Destination({ Channel, Destination: to }: FailingContact) {
  const Icon = CHANNEL_ICONS[Channel];
  return (
    <>
      <Text overflowWrap="anywhere" whiteSpace={Channel === 'Email' ? undefined : 'nowrap'}>
        {Channel === 'Email' ? to : formatPhone(to)}
      </Text>
      <HStack gap="1.5" textStyle="xs" color="fg.muted">
        <Icon size={12} aria-hidden /> {WHAT_FAILS[Channel]}
      </HStack>
    </>
  );
}

function Problem({ IsRejected, Failures, Error }: FailingContact) {
  return (
    <>
      <StatusBadge tone={IsRejected ? 'error' : 'warning'}>
        {Failures > 1 ? `${IsRejected ? 'Rejected, and failed' : 'Failed'} ${Failures} times` : 'Rejected'}
      </StatusBadge>
      <Text mt="1" textStyle="xs" color="fg.muted">
        {Error}
      </Text>
    </>
  );
}

export default function FailingPage() {
  const [params, change] = useUrlState();
  const search = searchIn(params);
  const load = useApi(
    searchFailingContacts,
    { query: { search, page: pageIn(params) } },
    { revalidateOnMount: true, dedupingInterval: 0, keepPreviousData: true },
  );
  const pagination = load.data?.Pagination;
  const onPage = usePaging(pagination);
  const isNoneFailing = !search && !load.isLoading && pagination?.TotalItems === 0;
  const time = useAccountTime();
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  const mayMend = usePermission('Profiles:Update');

  const columns: Column<FailingContact>[] = [
    { id: 'name', header: 'Name', cell: nameOf },
    { id: 'type', header: 'Type', cell: (row) => UserTypeMappings[row.UserType], hideOnPhone: true },
    { id: 'destination', header: 'Contact', cell: (row) => <Destination {...row} /> },
    { id: 'problem', header: 'Problem', cell: (row) => <Problem {...row} /> },
    { id: 'when', header: 'Last Failed', cell: (row) => time.formatDateTime(row.FailedAt) },
  ];
  if (mayMend)
    columns.push({
      id: 'mend',
      header: 'Action',
      align: 'end',
      cell: (row) => (
        <Button asChild variant="outline" size="sm">
          <Link to={profileOf(row)}>Correct {row.Channel === 'Email' ? 'Address' : 'Number'}</Link>
        </Button>
      ),
    });

  return (
    <Page
      title="Failing Contacts"
      purpose="Numbers and addresses that keep failing. Each leaves the list once it is corrected, or a message gets through."
      load={load}
    >
      <DataTable
        label="Failing contacts"
        columns={columns}
        rows={load.data?.Contacts}
        rowKey={(row) => `${row.ProfileId} ${row.Channel} ${row.Destination}`}
        rowHref={profileOf}
        toolbar={
          !isNoneFailing && (
            <SearchInput
              label="Search names and numbers"
              value={search}
              onChange={(text) => change({ search: text, page: null })}
            />
          )
        }
        empty={
          !isNoneFailing
            ? undefined
            : {
                icon: CircleCheck,
                title: 'Nothing keeps failing',
                description:
                  'A number or address shows here when it is rejected, fails twice in a row, or misses three calls in a row.',
              }
        }
        footer={pagination && <Paginator pagination={pagination} onPage={onPage} />}
      />
    </Page>
  );
}
