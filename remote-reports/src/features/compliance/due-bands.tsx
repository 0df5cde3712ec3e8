import { DUE_BANDS, dueBandOf, type DueDate } from '@hearthline/shared-api/reports';
import { chakra, SimpleGrid, Skeleton, StatusBadge, Text, type Tone } from '@hearthline/shared-ui';

const TONES: Record<(typeof DUE_BANDS)[number]['key'], Tone> = {
  overdue: 'error',
  30: 'warning',
  60: 'info',
  90: 'info',
};
const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;

export function DueBadge({ daysLeft }: { daysLeft: number }) {
  const days = counted(Math.abs(daysLeft), 'day');
  return (
    <StatusBadge tone={TONES[dueBandOf(daysLeft)?.key ?? '90']}>
      {daysLeft < 0 ? `${days} overdue` : daysLeft === 0 ? 'Due today' : `Due in ${days}`}
    </StatusBadge>
  );
}

interface DueBandsProps {
  dates: DueDate[] | undefined;
  chosen: string | undefined;
  onChoose: (key: string | null) => void;
}

/** The four counts, each of which narrows the list to its own dates. */
export function DueBands({ dates, chosen, onChoose }: DueBandsProps) {
  return (
    <SimpleGrid role="group" aria-label="When due" columns={{ base: 2, lg: 4 }} gap="3">
      {DUE_BANDS.map((band) => {
        if (!dates) return <Skeleton key={band.key} h="6.75rem" />;
        const own = dates.filter(({ DaysLeft }) => dueBandOf(DaysLeft) === band);
        const isChosen = band.key === chosen;
        return (
          <chakra.button
            key={band.key}
            type="button"
            layerStyle="surface"
            p="4"
            textAlign="start"
            cursor="pointer"
            focusVisibleRing="outside"
            aria-pressed={isChosen}
            _hover={{ borderColor: 'brand.solid' }}
            _pressed={{ borderColor: 'brand.solid', boxShadow: 'inset 0 0 0 1px {colors.brand.solid}' }}
            onClick={() => onChoose(isChosen ? null : band.key)}
          >
            <Text as="span" display="block" textStyle="sm" fontWeight="medium">
              {band.label}
            </Text>
            <Text
              as="span"
              display="block"
              textStyle="3xl"
              fontWeight="semibold"
              color={band.key === 'overdue' && own.length > 0 ? 'fg.error' : 'fg'}
            >
              {own.length.toLocaleString('en-US')}
            </Text>
            <Text as="span" display="block" textStyle="xs" color="fg.muted">
              {own.length === 1 ? 'date' : 'dates'}, for{' '}
              {counted(new Set(own.map(({ ProfileId }) => ProfileId)).size, 'person', 'people')}
            </Text>
          </chakra.button>
        );
      })}
    </SimpleGrid>
  );
}
