import { Checkbox, Flex } from '@hearthline/shared-ui';
import type { CalendarFilter } from './use-calendar-filter';
import { CATEGORIES, useCategories } from './use-categories';

export function Legend({ filter }: { filter: CalendarFilter }) {
  const categories = useCategories();
  return (
    <Flex role="group" aria-label="Legend" gapX={{ base: '3', md: '4' }} gapY="1" wrap="wrap">
      {CATEGORIES.map((category) => (
        <Checkbox
          key={category}
          size="sm"
          gap="1.5"
          cursor="pointer"
          colorPalette={categories[category].palette}
          checked={!filter.hidden.includes(category)}
          onChange={(isShown) => filter.setShown(category, isShown)}
        >
          {categories[category].label}
        </Checkbox>
      ))}
    </Flex>
  );
}
