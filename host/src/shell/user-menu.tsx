import { useActiveSession } from '@hearthline/shared-auth';
import { Box, Center, chakra, Flex, Menu, Text, VisuallyHidden } from '@hearthline/shared-ui';
import { ChevronUp, LogOut } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useLogOut } from '../portal/login-route';
import { row } from './navigation-row';
import { ownPagesFor } from './own-pages';

/** Log out stands beside the menu, since on a shared computer it must take one click. */
export function UserMenu({ onChoose }: { onChoose?: () => void }) {
  const session = useActiveSession();
  const { user } = session;
  const logOut = useLogOut();
  const links = ownPagesFor(session);
  return (
    <Flex p="2" gap="1" borderTopWidth="1px" borderColor="nav.active">
      <Menu.Root positioning={{ placement: 'top-start' }} lazyMount unmountOnExit>
        <Menu.Trigger asChild>
          <chakra.button type="button" css={[row, { minW: '0', px: '2', py: '1.5', gap: '2' }]}>
            <Center
              as="span"
              boxSize="8"
              flexShrink="0"
              borderRadius="full"
              bg="navy.600"
              color="white"
              textStyle="xs"
              fontWeight="semibold"
              aria-hidden
            >
              {[user.FirstName, user.LastName].map(([initial]) => initial)}
            </Center>
            <Box as="span" flex="1" color="white" truncate>
              {user.FirstName} {user.LastName} <VisuallyHidden>(user menu)</VisuallyHidden>
            </Box>
            <ChevronUp size={14} aria-hidden />
          </chakra.button>
        </Menu.Trigger>
        <Menu.Positioner>
          <Menu.Content w="56" color="fg">
            <Menu.ItemGroup>
              <Menu.ItemGroupLabel>
                <Text textStyle="xs" fontWeight="normal" color="fg.muted" overflowWrap="anywhere">
                  {user.unique_name}
                </Text>
              </Menu.ItemGroupLabel>
              {links.map(({ label, to, Icon }) => (
                <Menu.Item key={to} value={label} asChild minH={{ base: '11', lg: '9' }}>
                  <Link to={to} onClick={onChoose}>
                    <Icon size={16} aria-hidden /> {label}
                  </Link>
                </Menu.Item>
              ))}
            </Menu.ItemGroup>
          </Menu.Content>
        </Menu.Positioner>
      </Menu.Root>
      <chakra.button
        type="button"
        css={[
          row,
          {
            w: 'auto',
            flexShrink: 0,
            flexDirection: 'column',
            justifyContent: 'center',
            gap: '0',
            px: '1.5',
            textStyle: 'xs',
          },
        ]}
        onClick={() => {
          onChoose?.();
          logOut();
        }}
      >
        <LogOut size={16} aria-hidden /> Log out
      </chakra.button>
    </Flex>
  );
}
