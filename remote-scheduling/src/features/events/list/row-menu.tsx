import { IconButton, Menu, Portal } from '@hearthline/shared-ui';
import { Ellipsis } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import type { EventAction } from './use-event-actions';

export function RowMenu({ name, actions }: { name: string; actions: EventAction[] }) {
  const navigate = useNavigate();

  function choose(chosen: string) {
    const action = actions.find(({ label }) => label === chosen);
    if (action) void ('to' in action ? navigate(action.to) : action.act());
  }

  return (
    <Menu.Root lazyMount unmountOnExit onSelect={({ value }) => choose(value)}>
      <Menu.Trigger asChild>
        <IconButton size="sm" variant="ghost" my="-1.5" aria-label={`Actions for ${name}`}>
          <Ellipsis />
        </IconButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {actions.map(({ label }) => (
              <Menu.Item key={label} value={label}>
                {label}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
