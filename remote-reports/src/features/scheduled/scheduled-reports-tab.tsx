import {
  deleteScheduledReport,
  listScheduledReports,
  type ReportSchedule,
} from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  HStack,
  IconButton,
  Stack,
  StatusBadge,
  Text,
  toast,
  useConfirm,
  useLoadFailure,
  useWrite,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { CalendarClock, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { describeSchedule } from './describe-schedule';
import { ScheduleDialog } from './schedule-dialog';

export default function ScheduledReportsTab() {
  const load = useApi(listScheduledReports, {});
  const failure = useLoadFailure(load);
  const time = useAccountTime();
  const confirm = useConfirm();
  const [editing, setEditing] = useState<{ schedule?: ReportSchedule }>();
  const nameOf = (schedule: ReportSchedule) => `${schedule.Title}, ${describeSchedule(schedule)}`;
  const write = useWrite({ refresh: [listScheduledReports], isPerItem: true });

  async function remove(schedule: ReportSchedule) {
    const message = `${nameOf(schedule)}. Nobody will get this mail again.`;
    if (
      !(await confirm({ title: 'Delete this schedule?', message, confirmLabel: 'Delete', destructive: true }))
    )
      return;
    await write.run(async (send) => {
      await send(deleteScheduledReport, { params: { id: schedule.Id } });
      toast.success('The schedule was deleted.');
    });
  }

  const columns: Column<ReportSchedule>[] = [
    { id: 'report', header: 'Report', cell: ({ Title }) => Title },
    { id: 'when', header: 'When', cell: describeSchedule },
    {
      id: 'to',
      header: 'Sent To',
      cell: ({ UserIds, LeftOut }) => (
        <Stack gap="1" align="start">
          {load.data?.Users.filter(({ Id }) => UserIds.includes(Id))
            .map(({ Name }) => Name)
            .join(', ')}
          {LeftOut > 0 && <StatusBadge tone="warning">{LeftOut} left out: no longer allowed</StatusBadge>}
        </Stack>
      ),
    },
    { id: 'next', header: 'Next', cell: ({ NextAt }) => time.formatDateTime(NextAt) },
    {
      id: 'last',
      header: 'Last Sent',
      cell: ({ LastSentAt }) => (LastSentAt ? time.formatDateTime(LastSentAt) : 'Not yet'),
    },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (schedule) => (
        <HStack gap="1" justify={{ md: 'end' }}>
          <IconButton
            variant="ghost"
            size="sm"
            aria-label={`Edit ${nameOf(schedule)}`}
            onClick={() => setEditing({ schedule })}
          >
            <Pencil />
          </IconButton>
          <IconButton
            variant="ghost"
            size="sm"
            aria-label={`Delete ${nameOf(schedule)}`}
            onClick={() => remove(schedule)}
          >
            <Trash2 />
          </IconButton>
        </HStack>
      ),
    },
  ];

  return (
    <>
      <DataTable
        label="Scheduled Reports"
        columns={columns}
        rows={load.data?.Schedules}
        rowKey={({ Id }) => Id}
        error={failure}
        onRetry={load.mutate}
        toolbar={
          <>
            <Text flex="1 1 16rem" textStyle="sm" color="fg.muted">
              Mail colleagues a link to a report every day, week or month.
            </Text>
            <Button colorPalette="brand" disabled={!load.data} onClick={() => setEditing({})}>
              <Plus aria-hidden /> Schedule a Report
            </Button>
          </>
        }
        empty={{
          icon: CalendarClock,
          title: 'No report is scheduled',
          description: 'Choose Schedule a Report to set up the first.',
        }}
      />
      {editing && load.data && (
        <ScheduleDialog {...editing} choices={load.data} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
