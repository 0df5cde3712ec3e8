import type { PortalConfig } from '@hearthline/shared-api/identity';
import { Flex, Logo, Stack } from '@hearthline/shared-ui';
import { CircleHelp, Globe, Smartphone } from 'lucide-react';
import { ReleaseTools } from '../pins/release-tools';
import { AccountSwitcher } from '../session/account-switcher';
import { ItemRow } from './item-row';
import { row } from './navigation-row';
import { scrollHint } from './scroll-hint';
import type { Navigation } from './use-navigation';
import { UserMenu } from './user-menu';
import { WindowLink } from './window-link';

export interface NavigationProps {
  navigation: Navigation;
  config: PortalConfig;
}

export function SideNavigation({
  navigation,
  config: { demo, helpUrl },
  onChoose,
}: NavigationProps & { onChoose?: () => void }) {
  return (
    <Flex direction="column" h="full" bg="nav.bg" color="nav.fg" textStyle="sm">
      <Logo px="5" pt="5" pb="4" color="white" />
      <AccountSwitcher onChoose={onChoose} />

      <Stack
        as="nav"
        aria-label="Main"
        flex="1"
        gap="2"
        mt="2"
        px="2"
        pb="2"
        overflowY="auto"
        overscrollBehavior="contain"
        css={scrollHint('y', '{colors.nav.bg}', '{colors.nav.active}')}
        scrollbarWidth="thin"
        scrollbarColor="{colors.navy.500} transparent"
      >
        <Stack as="ul" gap="0.5">
          {navigation.items.map((item) => (
            <li key={item.entries[0].path}>
              <ItemRow item={item} navigation={navigation} onChoose={onChoose} />
            </li>
          ))}
        </Stack>
        <ReleaseTools row={row} onChoose={onChoose} />
      </Stack>

      {(helpUrl || demo) && (
        <Flex px="2" py="1" wrap="wrap" justify="space-between" borderTopWidth="1px" borderColor="nav.active">
          {helpUrl && <WindowLink href={helpUrl} label="Help" icon={<CircleHelp size={17} aria-hidden />} />}
          {demo && (
            <>
              <WindowLink
                compact
                href={demo.phoneUrl}
                label="Sandbox phone"
                icon={<Smartphone size={15} aria-hidden />}
              />
              <WindowLink
                compact
                href={demo.olderSiteUrl}
                label="Older site"
                icon={<Globe size={15} aria-hidden />}
              />
            </>
          )}
        </Flex>
      )}
      <UserMenu onChoose={onChoose} />
    </Flex>
  );
}
