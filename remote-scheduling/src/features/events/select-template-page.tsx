import { listTemplates, type Template } from '@hearthline/shared-api/content';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  Page,
  Paginator,
  SearchInput,
  templateColumns,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { FileText, PenLine } from 'lucide-react';
import { useState } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { calendarPath } from '../../events/calendar-path';
import type { NewEventState } from '../../events/event-paths';
import { useListAddress } from '../../events/use-list-address';

const CREATE = '/events/create';

export default function SelectTemplatePage() {
  // Kept, since a search changes the address and so drops its state.
  const [given] = useState<NewEventState | null>(useLocation().state);
  const when = { StartDate: given?.StartDate, SendTime: given?.SendTime };
  const blank: NewEventState = { ...when, sourceTemplateType: 'Blank' };
  const from = (id: number): NewEventState => ({
    ...when,
    sourceTemplateId: id,
    sourceTemplateType: 'Template',
  });

  const mayRead = usePermission('Templates:Read');
  const hasCalendar = usePermission('Calendar:Read');
  const { search, page, filter } = useListAddress();
  const query = { filterValue: search, page, perpage: 20 };
  const list = useApi(listTemplates, mayRead ? { query } : null, { keepPreviousData: true });
  const time = useAccountTime();
  if (!mayRead) return <Navigate to={CREATE} state={blank} replace />;

  const { description, channels, lastUsed } = templateColumns(time.formatDate);
  const columns: Column<Template>[] = [
    { id: 'Name', header: 'Name', width: '24%', cell: ({ Name }) => Name },
    description,
    channels,
    { ...lastUsed, hideOnPhone: true },
    {
      id: 'Actions',
      header: 'Actions',
      align: 'end',
      cell: ({ ID, Name }) => (
        <Button asChild size="sm" variant="outline" md={{ my: '-1.5' }}>
          <Link to={CREATE} state={from(ID)} aria-label={`Select ${Name}`}>
            Select
          </Link>
        </Button>
      ),
    },
  ];
  const day = when.StartDate;
  const moment =
    day && (when.SendTime ? time.formatDateTime(`${day}T${when.SendTime}`) : time.formatDate(day));
  const showAll = (
    <Button variant="outline" onClick={() => filter({ search: null })}>
      Show all templates
    </Button>
  );

  // The list is not the page's main load: without it, an event can still be started blank.
  return (
    <Page
      title="Select Message Template"
      purpose={`Start ${moment ? `the event for ${moment}` : 'an event'} from a template, or write it from scratch.`}
      back={hasCalendar ? { to: day ? calendarPath(day) : '/calendar', label: 'Calendar' } : undefined}
      actions={
        <Button asChild>
          <Link to={CREATE} state={blank}>
            <PenLine aria-hidden /> Start Blank
          </Link>
        </Button>
      }
    >
      <DataTable
        label="Templates"
        columns={columns}
        rows={list.error ? undefined : list.data?.Data}
        rowKey={({ ID }) => ID}
        error={list.error}
        onRetry={() => list.mutate()}
        empty={
          search || page > 1
            ? { action: showAll }
            : { icon: FileText, description: 'There is no finished template yet. Choose Start Blank.' }
        }
        toolbar={
          <SearchInput
            label="Search templates"
            placeholder="Search"
            value={search}
            onChange={(text) => filter({ search: text })}
          />
        }
        footer={
          list.data && (
            <Paginator pagination={list.data.Pagination} onPage={(next) => filter({ page: next })} />
          )
        }
      />
    </Page>
  );
}
