import { Tabs } from '@hearthline/shared-ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { scrollHint } from '../shell/scroll-hint';
import type { LegacyView } from './legacy-views';

interface LegacyTabsProps {
  label: string;
  views: LegacyView[];
  current: LegacyView;
  children: ReactNode;
}

/** Each tab has a path of its own, so leaving one passes the unsaved-changes guard. */
export function LegacyTabs({ label, views, current, children }: LegacyTabsProps) {
  const navigate = useNavigate();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current
      ?.querySelector('[aria-selected=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current.key]);

  return (
    <Tabs.Root
      value={current.path}
      onValueChange={({ value }) => void navigate(value)}
      activationMode="manual"
      minW="0"
    >
      <Tabs.List
        ref={list}
        aria-label={label}
        md={{ flexWrap: 'wrap' }}
        mdDown={{
          overflowX: 'auto',
          pb: '1px',
          ...scrollHint('x', '{colors.bg.subtle}', '{colors.gray.300}'),
        }}
      >
        {views.map(({ path, label }) => (
          <Tabs.Trigger
            key={path}
            value={path}
            px="2.5"
            flexShrink="0"
            _focusVisible={{ outlineOffset: '-2px' }}
          >
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {views.map(({ path }) => (
        <Tabs.Content key={path} value={path} pt="5">
          {path === current.path && children}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
