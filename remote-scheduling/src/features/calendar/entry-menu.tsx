import type { CalendarEntry } from '@hearthline/shared-api/events';
import { Box, Menu, Portal, Text } from '@hearthline/shared-ui';
import { inWords } from './entry-times';
import { useEntryActions } from './use-entry-actions';

export interface MenuRequest {
  entry: CalendarEntry;
  /** Where in the window the menu opens. */
  at: { x: number; y: number };
  /** Gets the focus back. */
  opener: HTMLElement | null;
}

interface EntryMenuProps extends MenuRequest {
  onClose: () => void;
  onStop: () => void;
}

/** The page has one menu, since a month may hold hundreds of entries. */
export function EntryMenu({ entry, at, opener, onClose, onStop }: EntryMenuProps) {
  const groups = useEntryActions(entry, onStop);

  function close() {
    opener?.focus({ preventScroll: true });
    onClose();
  }

  return (
    <Menu.Root
      open
      onOpenChange={({ open }) => open || close()}
      positioning={{ placement: 'bottom-start', strategy: 'fixed', gutter: 2, overlap: true }}
      onSelect={({ value }) =>
        void groups
          .flat()
          .find(({ label }) => label === value)
          ?.choose()
      }
    >
      <Portal>
        {/* Takes the click that closes the menu, which would otherwise start an event in the slot beneath. */}
        <Box position="fixed" inset="0" zIndex="overlay" />
        <Menu.Trigger asChild>
          <Box aria-hidden position="fixed" style={{ left: at.x, top: at.y }} aria-label={entry.EventName} />
        </Menu.Trigger>
        <Menu.Positioner>
          <Menu.Content w="16rem" borderWidth="1px">
            <Box px="2" py="1.5" aria-hidden>
              <Text textStyle="sm" fontWeight="semibold" overflowWrap="anywhere">
                {entry.EventName}
              </Text>
              <Text textStyle="xs" color="fg.muted">
                {inWords(entry.EventSendDate)}
              </Text>
            </Box>
            {groups.map((group, index) => [
              <Menu.Separator key={index} />,
              ...group.map(({ label, icon: Icon }) => (
                <Menu.Item key={label} value={label} cursor="pointer" minH={{ base: '11', md: '8' }}>
                  <Icon size={16} aria-hidden /> {label}
                </Menu.Item>
              )),
            ])}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
