import {
  Box,
  Button,
  DateRangeInput,
  Flex,
  Page,
  Section,
  SimpleGrid,
  Skeleton,
  Text,
} from '@hearthline/shared-ui';
import { BarChart } from '@hearthline/shared-ui/charts';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Link } from 'react-router-dom';
import { ComparisonTable } from './comparison-table';
import { ReachFigures } from './reach-figures';
import { useDashboard, usePeriods } from './use-dashboard';

const COLORS = { previous: '#00b7d9', current: '#0F4CDB' };

export default function DashboardPage() {
  const { choose, ...periods } = usePeriods();
  const dashboard = useDashboard(periods);
  const time = useAccountTime();
  const { data } = dashboard;

  return (
    <Page
      title="Dashboard"
      purpose="What happened in follow-up during a period, beside the period before."
      load={dashboard}
      actions={
        <Button asChild variant="outline">
          <Link to="/dischargedpatients">{'Activities & Status'}</Link>
        </Button>
      }
    >
      <Flex align="flex-end" gapX="5" gapY="2" wrap="wrap">
        <Box w="18rem">
          <DateRangeInput
            label="Date range"
            value={periods.current}
            onChange={(range) => range.end && choose(range)}
          />
        </Box>
        <Text color="fg.muted" pb={{ md: '2' }}>
          Compared To {time.formatDate(periods.previous.start)} - {time.formatDate(periods.previous.end)}
        </Text>
      </Flex>
      {data ? (
        <>
          <ReachFigures {...data.reach} />
          <Section title="Tag Summary" description="Patients who were given each tag.">
            <SimpleGrid columns={{ base: 1, xl: data.tags.length > 0 ? 2 : 1 }} gap="6" alignItems="start">
              <ComparisonTable heading="Tag" rows={data.tags} />
              {data.tags.length > 0 && (
                <BarChart
                  label="Patients by tag"
                  categories={data.tags.map(({ name }) => name)}
                  series={[
                    {
                      name: 'Previous',
                      color: COLORS.previous,
                      values: data.tags.map(({ previous }) => previous),
                    },
                    {
                      name: 'Current',
                      color: COLORS.current,
                      values: data.tags.map(({ current }) => current),
                    },
                  ]}
                />
              )}
            </SimpleGrid>
          </Section>
          <Section title="Status Summary" description="Patients who were enrolled, or given each status.">
            <ComparisonTable heading="Status" rows={data.statuses} />
          </Section>
        </>
      ) : (
        <>
          <Skeleton h="40" borderRadius="l3" />
          <Skeleton h="80" borderRadius="l3" />
        </>
      )}
    </Page>
  );
}
