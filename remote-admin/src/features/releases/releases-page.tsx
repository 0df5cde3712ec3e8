import { getRegistryStatus } from '@hearthline/shared-api/releases';
import { useApi, usePermission } from '@hearthline/shared-auth';
import { Page, pollEvery, Tabs, useUrlState } from '@hearthline/shared-ui';
import { useState } from 'react';
import { CompareTab } from './compare-tab';
import { HistoryTab } from './history-tab';
import { LiveTab } from './live-tab';
import { type ReleaseAction, ReleaseActionDialog } from './release-action';
import { TokensTab } from './tokens-tab';
import { VersionsTab } from './versions-tab';

export default function ReleasesPage() {
  const [params, change] = useUrlState();
  const mayUpdate = usePermission('Releases:Update');
  const load = useApi(getRegistryStatus, {}, pollEvery(15_000));
  const status = load.data;
  const [action, setAction] = useState<ReleaseAction>();
  const onAction = mayUpdate ? setAction : undefined;

  const tabs = [
    { id: 'live', label: 'Live', content: <LiveTab status={status} onAction={onAction} /> },
    { id: 'versions', label: 'Versions', content: <VersionsTab status={status} onAction={onAction} /> },
    { id: 'history', label: 'History', content: <HistoryTab /> },
    { id: 'compare', label: 'Compare', content: <CompareTab /> },
    ...(mayUpdate ? [{ id: 'tokens', label: 'Tokens', content: <TokensTab /> }] : []),
  ];
  const current = tabs.find(({ id }) => id === params.get('tab'))?.id ?? 'live';

  return (
    <Page
      title="Releases"
      purpose={`Which version of each part of the portal people get.${mayUpdate ? '' : ' You may look, but not change it.'}`}
      load={load}
    >
      <Tabs.Root
        value={current}
        onValueChange={({ value }) => change({ tab: value, page: null, name: null, channel: null })}
      >
        <Tabs.List>
          {tabs.map(({ id, label }) => (
            <Tabs.Trigger key={id} value={id} px={{ base: '2', md: '4' }}>
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {tabs.map(({ id, content }) => (
          <Tabs.Content key={id} value={id} pt="5">
            {id === current && content}
          </Tabs.Content>
        ))}
      </Tabs.Root>
      {action && status && (
        <ReleaseActionDialog action={action} status={status} onClose={() => setAction(undefined)} />
      )}
    </Page>
  );
}
