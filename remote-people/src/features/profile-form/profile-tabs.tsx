import { Slot, useSlotFills } from '@hearthline/platform';
import { Tabs, useUrlState } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { ConsentHistory } from './consent-history';

/** Details, Consent, and the tabs that other remotes add. The open one is in the address. */
export function ProfileTabs({ profileId, children }: { profileId: string; children: ReactNode }) {
  const [params, change] = useUrlState();
  const tabs = [
    { id: 'details', label: 'Details', content: children },
    { id: 'consent', label: 'Consent', content: <ConsentHistory profileId={profileId} /> },
    ...useSlotFills('profile-tab@1').map((fill) => ({
      id: fill.key ?? fill.label.toLowerCase().replace(/\s+/g, '-'),
      label: fill.label,
      content: <Slot id="profile-tab@1" fill={fill} props={{ profileId }} />,
    })),
  ];
  const current = tabs.find(({ id }) => id === params.get('tab'))?.id ?? 'details';

  return (
    <Tabs.Root
      value={current}
      onValueChange={({ value }) => change({ tab: value === 'details' ? null : value })}
    >
      <Tabs.List aria-label="Profile" flexWrap="wrap">
        {tabs.map(({ id, label }) => (
          <Tabs.Trigger key={id} value={id} px={{ base: '2', md: '3' }}>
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
  );
}
