import { Button, type ButtonProps, Flex, Heading, HStack, IconButton, Spinner } from '@hearthline/shared-ui';
import { ChevronDown, ChevronLeft, ChevronRight, LayoutGrid, List } from 'lucide-react';
import { useState } from 'react';
import { RangeDialog } from './range-dialog';
import { type CalendarPeriod, VIEWS } from './use-calendar-period';

const VIEW_LABELS = { day: 'Day', week: 'Week', month: 'Month' };
const segments = { role: 'group', gap: '0.5', p: '0.5', bg: 'bg.muted', borderRadius: 'l2' };

function Segment({ pressed, ...rest }: ButtonProps & { pressed: boolean }) {
  return (
    <Button
      variant="ghost"
      size="sm"
      h="8"
      flex="1 0 auto"
      borderRadius="md"
      color="fg.muted"
      aria-pressed={pressed}
      _pressed={{ bg: 'bg', color: 'fg', shadow: 'xs' }}
      {...rest}
    />
  );
}

export function CalendarToolbar({ period, isLoading }: { period: CalendarPeriod; isLoading: boolean }) {
  const [isChoosing, setIsChoosing] = useState(false);
  return (
    <Flex align="center" justify="space-between" gap="3" wrap="wrap" px="4" py="3" borderBottomWidth="1px">
      <HStack gap="0.5">
        <Button variant="outline" size="sm" me="1" onClick={period.goToToday}>
          Today
        </Button>
        <IconButton
          variant="ghost"
          size="sm"
          aria-label={`Previous ${period.view}`}
          onClick={() => period.move(-1)}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton
          variant="ghost"
          size="sm"
          aria-label={`Next ${period.view}`}
          onClick={() => period.move(1)}
        >
          <ChevronRight />
        </IconButton>
        <Heading as="h2" minW="0" aria-live="polite">
          <Button
            variant="ghost"
            size="sm"
            h="auto"
            minH="9"
            px="1.5"
            gap="1"
            color="fg"
            textStyle={{ base: 'sm', md: 'lg' }}
            fontWeight="semibold"
            whiteSpace="normal"
            title="Choose dates"
            aria-haspopup="dialog"
            onClick={() => setIsChoosing(true)}
          >
            {period.title} <ChevronDown aria-hidden />
          </Button>
        </Heading>
        <RangeDialog open={isChoosing} period={period} onClose={() => setIsChoosing(false)} />
        {isLoading && <Spinner size="sm" color="fg.muted" hideBelow="md" />}
      </HStack>
      <HStack gap="3" w={{ base: 'full', md: 'auto' }}>
        <HStack {...segments} aria-label="Period" flex="1">
          {VIEWS.map((view) => (
            <Segment key={view} pressed={period.view === view} onClick={() => period.setView(view)}>
              {VIEW_LABELS[view]}
            </Segment>
          ))}
        </HStack>
        <HStack {...segments} aria-label="Layout" hideBelow="md">
          <Segment
            disabled={!period.fitsGrid}
            pressed={!period.isList}
            onClick={() => period.setIsList(false)}
          >
            <LayoutGrid aria-hidden /> Grid
          </Segment>
          <Segment pressed={period.isList} onClick={() => period.setIsList(true)}>
            <List aria-hidden /> List
          </Segment>
        </HStack>
      </HStack>
    </Flex>
  );
}
