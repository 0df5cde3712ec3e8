import { Box, Flex, type SystemStyleObject } from '@hearthline/shared-ui';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { CountBadge } from './count-badge';
import { scrollHint } from './scroll-hint';
import { useFetchAhead } from './use-fetch-ahead';
import type { Navigation } from './use-navigation';

const tab: SystemStyleObject = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '2',
  minH: { base: '11', lg: '10' },
  px: '3',
  textStyle: 'sm',
  fontWeight: 'medium',
  whiteSpace: 'nowrap',
  color: 'fg.muted',
  _hover: { color: 'fg' },
  _focusVisible: { outlineOffset: '-3px' },
  '&[aria-current]': { color: 'brand.700', fontWeight: 'semibold', boxShadow: 'inset 0 -2px currentColor' },
  _highContrast: { '&[aria-current]': { textDecoration: 'underline' } },
};

/** The pages of the current item. Each is a page of its own, so they are links. */
export function ItemTabs({ navigation: { currentItem, tabs, markOf } }: { navigation: Navigation }) {
  const fetchAhead = useFetchAhead();
  const strip = useRef<HTMLDivElement>(null);
  const currentPath = tabs.find(markOf)?.path;
  useEffect(() => {
    // Not scrollIntoView, which would also make the next Tab start here in place of the skip link.
    const current = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (strip.current && current)
      strip.current.scrollLeft = current.offsetLeft - (strip.current.clientWidth - current.offsetWidth) / 2;
  }, [currentPath]);

  if (tabs.length < 2) return null;
  return (
    <Box bg="bg" borderBottomWidth="1px">
      <Flex
        as="nav"
        ref={strip}
        aria-label={`${currentItem?.label} tabs`}
        position="relative"
        px={{ base: '1', md: '5' }}
        md={{ flexWrap: 'wrap' }}
        mdDown={{ overflowX: 'auto', ...scrollHint('x', '{colors.bg}', '{colors.gray.300}') }}
      >
        {tabs.map((entry) => (
          <Box key={entry.path} asChild css={tab}>
            <Link to={entry.path} {...fetchAhead(entry.path)} aria-current={markOf(entry)}>
              {entry.label} {entry.badge && <CountBadge badge={entry.badge} />}
            </Link>
          </Box>
        ))}
      </Flex>
    </Box>
  );
}
