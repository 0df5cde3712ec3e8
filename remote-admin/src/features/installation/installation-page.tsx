import { getInstallation } from '@hearthline/shared-api/administration';
import { useApi } from '@hearthline/shared-auth';
import { Page, Tabs, useUrlState } from '@hearthline/shared-ui';
import { AccountsTab } from './accounts-tab';
import { OrganizationsTab } from './organizations-tab';
import { PhoneNumbersTab } from './phone-numbers-tab';

const TABS = [
  { id: 'accounts', label: 'Accounts', Content: AccountsTab },
  { id: 'organizations', label: 'Organizations', Content: OrganizationsTab },
  { id: 'numbers', label: 'Phone numbers', Content: PhoneNumbersTab },
];

export default function InstallationPage() {
  const installation = useApi(getInstallation, {});
  const [params, setParams] = useUrlState();
  const current = TABS.find(({ id }) => id === params.get('tab'))?.id ?? 'accounts';
  return (
    <Page title="Installation" purpose="Every account, organization and phone number." load={installation}>
      <Tabs.Root value={current} onValueChange={({ value }) => setParams({ tab: value })}>
        <Tabs.List aria-label="Installation">
          {TABS.map(({ id, label }) => (
            <Tabs.Trigger key={id} value={id} px="3" flexShrink="0">
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {TABS.map(({ id, Content }) => (
          <Tabs.Content key={id} value={id} pt="5">
            {id === current && <Content installation={installation.data} />}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Page>
  );
}
