import type { ImportResult } from '@hearthline/shared-api/people';
import { usePermission } from '@hearthline/shared-auth';
import { Button } from '@hearthline/shared-ui';
import { ACTION_LOOKS, countOf, ImportOutcome } from '@hearthline/shared-ui/import';
import { Link } from 'react-router-dom';

interface RosterOutcomeProps {
  name: string;
  result: ImportResult;
  onStartOver: () => void;
}

export function RosterOutcome({ name, result, onStartOver }: RosterOutcomeProps) {
  const mayRead = usePermission('Profiles:Read');
  const maySend = usePermission('Calendar Announcement:Create');
  const mayOpenCalendar = usePermission('Calendar:Read');
  return (
    <ImportOutcome
      name={name}
      looks={ACTION_LOOKS}
      result={result}
      summary={
        <>
          {countOf(result.Created, 'profile')} created and {result.Updated.toLocaleString('en-US')} updated.
          {result.NewGroups.length > 0 && ` ${countOf(result.NewGroups.length, 'group')} added.`}
        </>
      }
      onStartOver={onStartOver}
    >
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
    </ImportOutcome>
  );
}
