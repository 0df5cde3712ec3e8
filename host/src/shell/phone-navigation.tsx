import { Global } from '@emotion/react';
import {
  Box,
  chakra,
  CloseButton,
  Drawer,
  Flex,
  Portal,
  type SystemStyleObject,
} from '@hearthline/shared-ui';
import { Menu } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { type NavigationItem, pagesIn } from '../portal/site-map';
import { CountBadge } from './count-badge';
import { DrawnIcon } from './drawn-icon';
import { type NavigationProps, SideNavigation } from './side-navigation';
import { useFetchAhead } from './use-fetch-ahead';

export const BOTTOM_BAR_HEIGHT = '3.75rem';

/** Any more would be too narrow to tap. The menu has them all. */
const MAX_TABS = 5;

/** The first is the way home. The rest go by name, since the bar has no headings to explain another order. */
function tabsOf(items: NavigationItem[]) {
  const tabs = pagesIn(items)
    .filter((entry) => entry.bottomBar)
    .slice(0, MAX_TABS);
  const rest = tabs.splice(1).sort((a, b) => String(a.bottomBar).localeCompare(String(b.bottomBar)));
  return [...tabs, ...rest];
}

const tab: SystemStyleObject = {
  position: 'relative',
  display: 'flex',
  flex: '1',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '0.5',
  textStyle: 'xs',
  fontWeight: 'medium',
  color: 'fg.muted',
  cursor: 'pointer',
  _focusVisible: { outlineOffset: '-3px' },
  '&[aria-current]': { color: 'brand.600', fontWeight: 'semibold', boxShadow: 'inset 0 2px currentColor' },
};

export function PhoneNavigation({ navigation, config }: NavigationProps) {
  const [isOpen, setOpen] = useState(false);
  const fetchAhead = useFetchAhead();
  const tabs = tabsOf(navigation.items);
  return (
    <Drawer.Root
      open={isOpen}
      onOpenChange={({ open }) => setOpen(open)}
      placement="start"
      lazyMount
      unmountOnExit
    >
      {/* So that the bar never covers what has the focus. */}
      <Global styles={{ html: { scrollPaddingBottom: BOTTOM_BAR_HEIGHT } }} />
      <Flex
        as="nav"
        aria-label="Shortcuts"
        position="fixed"
        insetX="0"
        bottom="0"
        zIndex="sticky"
        h={BOTTOM_BAR_HEIGHT}
        bg="bg"
        borderTopWidth="1px"
      >
        {tabs.map((entry) => (
          <Box key={entry.path} asChild css={tab}>
            <Link to={entry.path} {...fetchAhead(entry.path)} aria-current={navigation.markOf(entry)}>
              <DrawnIcon drawing={entry.drawing} size={22} />
              {entry.bottomBar}{' '}
              {entry.badge && (
                <CountBadge badge={entry.badge} position="absolute" top="1" left="calc(50% + 4px)" />
              )}
            </Link>
          </Box>
        ))}
        <Drawer.Trigger asChild>
          <chakra.button css={tab}>
            <Menu size={22} aria-hidden /> Menu
          </chakra.button>
        </Drawer.Trigger>
      </Flex>
      <Portal>
        <Drawer.Backdrop bg="navy.900/55" />
        <Drawer.Positioner>
          <Drawer.Content maxW="72" aria-label="Menu">
            <SideNavigation navigation={navigation} config={config} onChoose={() => setOpen(false)} />
            <Drawer.CloseTrigger asChild top="4">
              <CloseButton
                color="nav.fg"
                _hover={{ bg: 'nav.hover' }}
                _focusVisible={{ outlineColor: 'white' }}
              />
            </Drawer.CloseTrigger>
          </Drawer.Content>
        </Drawer.Positioner>
      </Portal>
    </Drawer.Root>
  );
}
