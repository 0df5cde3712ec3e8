import { usePermission } from '@hearthline/shared-auth';
import { Page, Tabs, useUrlState } from '@hearthline/shared-ui';
import { AutomaticList, NewAutomaticEventButton } from './automatic-list';
import { AddTransactionalButton, TransactionalList } from './transactional-list';
import { useAutomaticEvents } from './use-automatic-events';

export default function AutomaticPage() {
  const [params, change] = useUrlState();
  const list = useAutomaticEvents();
  const hasTemplates = usePermission('Templates:Read');
  const showsTemplates = hasTemplates && params.get('tab') === 'templates';
  const tab = showsTemplates ? 'templates' : 'messaging';

  return (
    <Page
      title="Automatic Events"
      purpose="Greetings and reminders that go out by themselves when a person’s date comes."
      load={showsTemplates ? undefined : list}
      actions={showsTemplates ? <AddTransactionalButton /> : <NewAutomaticEventButton />}
    >
      <Tabs.Root
        value={tab}
        onValueChange={({ value }) => change({ tab: value === 'templates' ? value : null, page: null })}
      >
        <Tabs.List>
          <Tabs.Trigger value="messaging">Automatic Messaging</Tabs.Trigger>
          {hasTemplates && <Tabs.Trigger value="templates">Transactional Templates</Tabs.Trigger>}
        </Tabs.List>
        <Tabs.Content value={tab}>
          {showsTemplates ? <TransactionalList /> : <AutomaticList list={list} />}
        </Tabs.Content>
      </Tabs.Root>
    </Page>
  );
}
