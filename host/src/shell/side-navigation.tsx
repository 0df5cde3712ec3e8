import type { PortalConfig } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  Box,
  Center,
  chakra,
  Flex,
  Logo,
  Stack,
  type SystemStyleObject,
  Text,
  VisuallyHidden,
} from '@hearthline/shared-ui';
import { ArrowUpRight, Globe, LogOut, Smartphone } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ReleaseTools } from '../pins/release-tools';
import { useLogOut } from '../portal/login-route';
import type { NavigationItem, NavigationSection } from '../portal/site-map';
import { AccountSwitcher } from '../session/account-switcher';
import { CountBadge } from './count-badge';
import { DrawnIcon } from './drawn-icon';
import { useFetchAhead } from './use-fetch-ahead';

export interface NavigationProps {
  sections: NavigationSection[];
  current?: NavigationItem;
  /** The demo also links to the sandbox's pages. */
  demo?: PortalConfig['demo'];
}

const row: SystemStyleObject = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  w: 'full',
  minH: { base: '11', lg: '9' },
  px: '3',
  borderRadius: 'l2',
  fontWeight: 'medium',
  cursor: 'pointer',
  '& > svg': { flexShrink: 0, color: 'nav.muted' },
  _hover: { bg: 'nav.hover', color: 'white' },
  _focusVisible: { outline: '2px solid white', outlineOffset: '-2px' },
  '&[aria-current]': {
    bg: 'nav.active',
    color: 'white',
    fontWeight: 'semibold',
    '& > svg': { color: 'white' },
  },
};

export function SideNavigation({
  sections,
  current,
  demo,
  onChoose,
}: NavigationProps & { onChoose?: () => void }) {
  const { user } = useActiveSession();
  const fetchAhead = useFetchAhead();
  const logOut = useLogOut();
  return (
    <Flex direction="column" h="full" bg="nav.bg" color="nav.fg" textStyle="sm">
      <Logo px="5" pt="5" pb="4" color="white" />
      <AccountSwitcher onChoose={onChoose} />

      <Stack as="nav" aria-label="Main" flex="1" gap="5" px="3" py="5" overflowY="auto">
        {sections.map(({ heading, items }) => (
          <div key={heading}>
            <Text px="3" mb="1.5" textStyle="xs" fontWeight="semibold" color="nav.muted">
              {heading}
            </Text>
            <Stack as="ul" gap="0.5">
              {items.map((item) => (
                <li key={item.path}>
                  <Box asChild css={row}>
                    <Link
                      to={item.path}
                      {...fetchAhead(item.path)}
                      aria-current={item === current ? 'page' : undefined}
                      onClick={onChoose}
                    >
                      <DrawnIcon drawing={item.drawing} size={18} />
                      {item.label} {item.badge && <CountBadge badge={item.badge} ms="auto" />}
                    </Link>
                  </Box>
                </li>
              ))}
            </Stack>
          </div>
        ))}
        <ReleaseTools row={row} onChoose={onChoose} />
      </Stack>

      {demo && (
        <Box px="3" pb="3">
          {[
            { label: 'Sandbox phone', href: demo.phoneUrl, Icon: Smartphone },
            { label: 'Older site', href: demo.olderSiteUrl, Icon: Globe },
          ].map(({ label, href, Icon }) => (
            <chakra.a key={label} href={href} target="_blank" css={row}>
              <Icon size={18} aria-hidden />
              <Box as="span" flex="1">
                {label} <VisuallyHidden>(opens in a new tab)</VisuallyHidden>
              </Box>
              <ArrowUpRight size={16} aria-hidden />
            </chakra.a>
          ))}
        </Box>
      )}
      <Box p="3" borderTopWidth="1px" borderColor="nav.active">
        <Flex align="center" gap="2.5" px="1.5" pt="1" pb="2">
          <Center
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
          <Box minW="0">
            <Text fontWeight="medium" color="white" truncate>
              {user.FirstName} {user.LastName}
            </Text>
            <Text textStyle="xs" color="nav.muted" truncate>
              {user.unique_name}
            </Text>
          </Box>
        </Flex>
        <chakra.button
          type="button"
          css={row}
          onClick={() => {
            onChoose?.();
            logOut();
          }}
        >
          <LogOut size={18} aria-hidden /> Log out
        </chakra.button>
      </Box>
    </Flex>
  );
}
