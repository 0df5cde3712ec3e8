import type { ReportRow } from '@hearthline/shared-api/reports';
import { Section, SimpleGrid, Text } from '@hearthline/shared-ui';

const NONE = 'None';

const rateOf = ({ calls, reached }: ReportRow) =>
  calls ? `${Math.round((100 * Number(reached)) / Number(calls))}%` : NONE;

function waitOf({ medianMinutes }: ReportRow): string {
  if (medianMinutes == null) return NONE;
  const minutes = Number(medianMinutes);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60)];
  if (days > 0) return `${days} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}

function Figure({ title, meaning, value, before }: Record<'title' | 'meaning' | 'value' | 'before', string>) {
  return (
    <Section title={title} description={meaning}>
      <Text textStyle="3xl" fontWeight="semibold">
        {value}
      </Text>
      <Text textStyle="sm" color="fg.muted">
        Previous: {before}
      </Text>
    </Section>
  );
}

export function ReachFigures({ current, previous }: Record<'current' | 'previous', ReportRow>) {
  return (
    <SimpleGrid columns={{ base: 1, md: 2 }} gap="5">
      <Figure
        title="Reach Rate"
        meaning={`Calls that got through to somebody: ${current.reached} of ${current.calls} that ended.`}
        value={rateOf(current)}
        before={rateOf(previous)}
      />
      <Figure
        title="Time to Review"
        meaning={`The median wait for a nurse. Calls reviewed: ${current.reviews}.`}
        value={waitOf(current)}
        before={waitOf(previous)}
      />
    </SimpleGrid>
  );
}
