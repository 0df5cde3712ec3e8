import { Box, chakra, Menu, VisuallyHidden } from '@hearthline/shared-ui';
import { ArrowUpRight, ChevronDown } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { NavigationEntry, NavigationItem } from '../portal/site-map';
import { CountBadge } from './count-badge';
import { DrawnIcon } from './drawn-icon';
import { row } from './navigation-row';
import { useFetchAhead } from './use-fetch-ahead';
import type { Navigation } from './use-navigation';

interface ItemRowProps {
  item: NavigationItem;
  navigation: Navigation;
  onChoose?: () => void;
}

const tall = { minH: { base: '11', lg: '2.125rem' } };

function MenuLink({ entry, onChoose }: { entry: NavigationEntry; onChoose?: () => void }) {
  const { path, label, drawing, opensWindow } = entry;
  return (
    <Menu.Item value={path} asChild minH={{ base: '10', lg: '8' }}>
      {opensWindow ? (
        <a href={path} target="_blank" rel="noopener">
          <DrawnIcon drawing={drawing} size={16} />
          <Box as="span" flex="1">
            {label} <VisuallyHidden>(opens in a new tab)</VisuallyHidden>
          </Box>
          <ArrowUpRight size={14} aria-hidden />
        </a>
      ) : (
        <Link to={path} onClick={onChoose}>
          <DrawnIcon drawing={drawing} size={16} /> {label}
        </Link>
      )}
    </Menu.Item>
  );
}

/** A page that opens in a window of its own cannot be a tab, so its item is a menu. */
function ItemMenu({ item, navigation, onChoose }: ItemRowProps) {
  const sections = [...new Set(item.entries.map(({ section }) => section))];
  return (
    <Menu.Root
      positioning={{ placement: 'bottom-start', strategy: 'fixed', flip: false, overlap: true }}
      lazyMount
      unmountOnExit
    >
      <Menu.Trigger asChild>
        <chakra.button
          type="button"
          css={[row, tall]}
          aria-current={item === navigation.currentItem || undefined}
        >
          <DrawnIcon drawing={item.drawing} size={18} />
          <Box as="span" flex="1">
            {item.label}
          </Box>
          <ChevronDown size={14} aria-hidden />
        </chakra.button>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content w="60" color="fg">
          {sections.map((section) => (
            <Menu.ItemGroup key={section}>
              <Menu.ItemGroupLabel textStyle="xs" color="fg.muted">
                {section}
              </Menu.ItemGroupLabel>
              {item.entries
                .filter((entry) => entry.section === section)
                .map((entry) => (
                  <MenuLink key={entry.path} entry={entry} onChoose={onChoose} />
                ))}
            </Menu.ItemGroup>
          ))}
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}

/** It leads to its first tab, and shows the badges of them all. */
export function ItemRow({ item, navigation, onChoose }: ItemRowProps) {
  const fetchAhead = useFetchAhead();
  if (item.entries.some((entry) => entry.opensWindow))
    return <ItemMenu item={item} navigation={navigation} onChoose={onChoose} />;

  const [first] = item.entries;
  const mark = navigation.markOf(first) ?? (item === navigation.currentItem || undefined);
  return (
    <Box asChild css={[row, tall]}>
      <Link to={first.path} {...fetchAhead(first.path)} aria-current={mark} onClick={onChoose}>
        <DrawnIcon drawing={item.drawing} size={18} />
        <Box as="span" flex="1">
          {item.label}
        </Box>{' '}
        {item.entries.map(({ path, badge }) => badge && <CountBadge key={path} badge={badge} />)}
      </Link>
    </Box>
  );
}
