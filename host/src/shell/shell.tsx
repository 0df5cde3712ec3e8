import { Global } from '@emotion/react';
import type { Release } from '@hearthline/platform/release';
import type { PortalConfig } from '@hearthline/shared-api/identity';
import { Box, Flex, type SystemStyleObject, useBreakpointValue } from '@hearthline/shared-ui';
import { useDeferredValue, useRef } from 'react';
import { Outlet } from 'react-router-dom';
import { DevRemoteBanner } from '../dev-remote/dev-remote';
import { STAND_IN } from '../keep-focus';
import { Pins } from '../pins/pins';
import { ItemTabs } from './item-tabs';
import { BOTTOM_BAR_HEIGHT, PhoneNavigation } from './phone-navigation';
import { publishHeight } from './publish-height';
import { SideNavigation } from './side-navigation';
import { SkipLink } from './skip-link';
import { TopBar } from './top-bar';
import { useNavigation } from './use-navigation';
import { usePageStart } from './use-page-start';

const PAPER = `
  @page {
    margin: 0.6in 0.5in;
    @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); font: 8pt sans-serif; }
  }
  @media print { html:root, html body { background: none; } }
`;

const mainStyle: SystemStyleObject = {
  '&, & h1': { outline: 'none' },
  [`& :is(tr, li)[${STAND_IN}]:focus-visible`]: {
    outline: '2px solid',
    outlineColor: 'brand.600',
    outlineOffset: '-2px',
  },
  // So that the sticky buttons of a form never cover the field that has the focus.
  '& :is(input, select, textarea)': { scrollMarginBottom: '24' },
};

export function Shell({ release, config }: { release: Release; config: PortalConfig }) {
  const navigation = { navigation: useNavigation(release), config };
  const isWide = useBreakpointValue({ base: false, lg: true }, { ssr: false });
  const main = useRef<HTMLElement>(null);
  // The first page is drawn first, and what stands around it right after, in room that is kept for it.
  const isPageDrawn = useDeferredValue(true, false);

  usePageStart(main);

  return (
    <Flex
      minH="100dvh"
      // For a page that fills the window, or sticks something to its foot.
      css={{
        '--shell-top': '0px',
        '--shell-bottom': isWide ? '0px' : BOTTOM_BAR_HEIGHT,
      }}
      // On paper there is only the page. Blocks break across sheets better than flex items do.
      _print={{ display: 'block', minH: '0', '& > :not(:has(main)), & :has(+ main)': { display: 'none' } }}
    >
      <Global styles={PAPER} />
      <SkipLink onSkip={() => main.current?.focus()} />
      {isWide && (
        <Box as="header" w="64" flexShrink="0" bg="nav.bg">
          <Box position="sticky" top="0" h="100dvh">
            {isPageDrawn && <SideNavigation {...navigation} />}
          </Box>
        </Box>
      )}
      <Flex direction="column" flex="1" minW="0" _print={{ display: 'block' }}>
        <div ref={publishHeight}>
          <DevRemoteBanner />
          <Pins release={release} />
          <TopBar isWide={Boolean(isWide)} hasActions={isPageDrawn} />
          <ItemTabs navigation={navigation.navigation} />
        </div>
        <Box
          as="main"
          id="main"
          ref={main}
          tabIndex={-1}
          flex="1"
          css={mainStyle}
          pb="var(--shell-bottom)"
          _print={{ pb: '0' }}
        >
          <Outlet />
        </Box>
      </Flex>
      {!isWide && isPageDrawn && <PhoneNavigation {...navigation} />}
    </Flex>
  );
}
