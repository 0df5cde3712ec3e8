import { Box, chakra, Stack } from '@hearthline/shared-ui';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import type { NavigationItem, NavigationSection } from '../portal/site-map';
import { CountBadge } from './count-badge';
import { DrawnIcon } from './drawn-icon';
import { row } from './navigation-row';
import { useFetchAhead } from './use-fetch-ahead';
import type { Navigation } from './use-navigation';
import { WindowLink } from './window-link';

interface ItemProps {
  item: NavigationItem;
  mark: ReturnType<Navigation['markOf']>;
  onChoose?: () => void;
}

function Item({ item, mark, onChoose }: ItemProps) {
  const fetchAhead = useFetchAhead();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would also make the next Tab start here in place of the skip link.
    const list = link.current?.closest('nav');
    if (!mark || !list || !link.current) return;
    const [own, frame] = [link.current.getBoundingClientRect(), list.getBoundingClientRect()];
    if (own.top < frame.top || own.bottom > frame.bottom)
      list.scrollTop += own.top - frame.top - frame.height / 2;
  }, [mark]);

  const icon = <DrawnIcon drawing={item.drawing} size={17} />;
  if (item.opensWindow) return <WindowLink href={item.path} label={item.label} icon={icon} />;
  return (
    <Box asChild css={row}>
      <Link ref={link} to={item.path} {...fetchAhead(item.path)} aria-current={mark} onClick={onChoose}>
        {icon}
        {item.label} {item.badge && <CountBadge badge={item.badge} ms="auto" />}
      </Link>
    </Box>
  );
}

interface SectionProps {
  section: NavigationSection;
  navigation: Navigation;
  onChoose?: () => void;
}

/** Folded, it still shows the current item, and the badges of the rest. */
export function SectionOfItems({ section: { heading, items }, navigation, onChoose }: SectionProps) {
  const { markOf, folded, toggle } = navigation;
  const isOpen = !folded.includes(heading);
  const shown = items.filter((item) => isOpen || markOf(item));
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <div>
      <chakra.button
        type="button"
        aria-expanded={isOpen}
        onClick={() => toggle(heading)}
        css={[
          row,
          { minH: { base: '10', lg: '7' }, textStyle: 'xs', fontWeight: 'semibold', color: 'nav.muted' },
        ]}
      >
        <Box as="span" flex="1">
          {heading}
        </Box>{' '}
        {items.map(
          (item) => item.badge && !shown.includes(item) && <CountBadge key={item.path} badge={item.badge} />,
        )}
        <Chevron size={14} aria-hidden />
      </chakra.button>
      {shown.length > 0 && (
        <Stack as="ul" aria-label={heading} gap="0">
          {shown.map((item) => (
            <li key={item.path}>
              <Item item={item} mark={markOf(item)} onChoose={onChoose} />
            </li>
          ))}
        </Stack>
      )}
    </div>
  );
}
