import type { ImportResult } from '@hearthline/shared-api';
import { usePermission } from '@hearthline/shared-auth';
import { Button, Flex, Notice, Section, Stack } from '@hearthline/shared-ui';
import { ACTION_LOOKS, countOf, ImportCounts, RefusedRowsNotice } from '@hearthline/shared-ui/import';
import { Link } from 'react-router-dom';

interface ImportOutcomeProps {
  name: string;
  result: ImportResult;
  onStartOver: () => void;
}

export function ImportOutcome({ name, result, onStartOver }: ImportOutcomeProps) {
  const mayRead = usePermission('Profiles:Read');
  const maySend = usePermission('Calendar Announcement:Create');
  const mayOpenCalendar = usePermission('Calendar:Read');
  return (
    <Section title={`Imported ${name}`}>
      <Stack gap="4">
        <Notice status="success">
          {countOf(result.Created, 'profile')} created and {result.Updated.toLocaleString('en-US')} updated.
          {result.NewGroups.length > 0 && ` ${countOf(result.NewGroups.length, 'group')} added.`}
        </Notice>
        <RefusedRowsNotice name={name} result={result}>
          {countOf(result.Refused, 'row was', 'rows were')} left out, for the reasons below. Download, mend
          and import them: nobody is added twice.
        </RefusedRowsNotice>
        <ImportCounts looks={ACTION_LOOKS} result={result} tense="after" />
        <Flex gap="2" wrap="wrap">
          {mayRead && (
            <Button asChild colorPalette="brand">
              <Link to="/profiles">View profiles</Link>
            </Button>
          )}
          {maySend && mayOpenCalendar && (
            <Button asChild variant="outline">
              <Link to="/calendar">Send a broadcast from the calendar</Link>
            </Button>
          )}
          <Button variant="outline" onClick={onStartOver}>
            Import another file
          </Button>
        </Flex>
      </Stack>
    </Section>
  );
}
