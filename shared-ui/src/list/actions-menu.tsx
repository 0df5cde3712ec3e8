import { IconButton, Menu, Portal } from '@chakra-ui/react';
import { Ellipsis } from 'lucide-react';

interface ActionsMenuProps {
  /** What the row is called, for screen readers. */
  name: string;
  actions: { label: string; act: () => unknown }[];
}

export function ActionsMenu({ name, actions }: ActionsMenuProps) {
  const choose = (chosen: string) => void actions.find(({ label }) => label === chosen)?.act();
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
