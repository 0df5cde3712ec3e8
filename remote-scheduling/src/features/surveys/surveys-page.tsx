import { SEND_EVENTS, SURVEY_OPEN_HOURS } from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { Button, Page, Tabs } from '@hearthline/shared-ui';
import { Plus, Vote } from 'lucide-react';
import { Link } from 'react-router-dom';
import { EventTable } from '../../events/list/event-table';
import { useEventList } from '../../events/list/use-event-list';
import { useListAddress } from '../../events/use-list-address';

export default function SurveysPage() {
  const tab = useListAddress().chosen('statusType', ['Complete']) ?? 'Active';
  const list = useEventList('SimpleSurvey', tab);
  const maySend = useGate(SEND_EVENTS);
  const description =
    tab === 'Active'
      ? `No survey is scheduled or taking answers.${maySend ? ' Choose Add New Survey to ask something.' : ''}`
      : `A survey comes here ${SURVEY_OPEN_HOURS} hours after it was last sent.`;

  return (
    <Page
      title="Surveys"
      purpose="Ask a question that people answer by keypress, text or email link."
      load={list.load}
      actions={
        maySend && (
          <Button asChild>
            <Link to="/events/survey/new">
              <Plus aria-hidden /> Add New Survey
            </Link>
          </Button>
        )
      }
    >
      <Tabs.Root
        value={tab}
        onValueChange={({ value }) => list.filter({ statusType: value === 'Active' ? null : value })}
      >
        <Tabs.List>
          <Tabs.Trigger value="Active">Active</Tabs.Trigger>
          <Tabs.Trigger value="Complete">Completed</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value={tab}>
          <EventTable label="Surveys" list={list} empty={{ icon: Vote, description }} />
        </Tabs.Content>
      </Tabs.Root>
    </Page>
  );
}
