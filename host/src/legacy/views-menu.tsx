import { Button, Menu, Portal } from '@hearthline/shared-ui';
import { ChevronDown } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { LegacyView } from './legacy-views';

/** A page's tabs as a menu, where they are too many for a row. */
export function ViewsMenu({ label, views }: { label: string; views: LegacyView[] }) {
  return (
    <Menu.Root lazyMount unmountOnExit>
      <Menu.Trigger asChild>
        <Button variant="outline">
          {label} <ChevronDown aria-hidden />
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {views.map((view) => (
              <Menu.Item key={view.path} value={view.path} asChild>
                <Link to={view.path}>{view.label}</Link>
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
