import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { VictoryBar, VictoryContainer } from 'victory';
import { useWidth } from './use-width';

export interface Series {
  name: string;
  /** A CSS color, or one for each category. */
  color: string | readonly string[];
  /** A count for each category. A missing one is 0. */
  values: readonly number[];
}

export interface BarChartProps {
  /** The chart's name for screen readers, which then hear every value. */
  label: string;
  categories: readonly string[];
  series: readonly Series[];
}

const ROOM_FOR_FIGURE = 56;
const BAR_GAP = 4;
const FIGURE_STYLE = {
  fill: 'currentColor',
  fontFamily: 'inherit',
  fontSize: 13,
  fontWeight: 600,
  padding: 8,
};

const figure = (value = 0) => value.toLocaleString('en-US');
const colorAt = ({ color }: Series, at: number) => (typeof color === 'string' ? color : color[at]);

function inWords({ label, categories, series }: BarChartProps): string {
  const valuesAt = (at: number) =>
    series
      .map(({ name, values }) => `${series.length > 1 ? `${name} ` : ''}${figure(values[at])}`)
      .join(', ');
  return [label, ...categories.map((category, at) => `${category}: ${valuesAt(at)}`)].join('. ');
}

function Legend({ series }: Pick<BarChartProps, 'series'>) {
  return (
    <Flex gapX="4" wrap="wrap" color="fg.muted">
      {series.map((one) => (
        <Flex key={one.name} align="center" gap="1.5">
          <Box boxSize="3" borderRadius="xs" style={{ background: colorAt(one, 0) }} />
          {one.name}
        </Flex>
      ))}
    </Flex>
  );
}

/**
 * Horizontal bars on one scale, each with its figure. The names are page text and the bars are drawn at their real
 * size, so a long name wraps and nothing shrinks on a phone.
 */
export function BarChart(props: BarChartProps) {
  const { categories, series } = props;
  const [width, measure] = useWidth(300);
  const largest = Math.max(1, ...series.flatMap(({ values }) => values));
  const thickness = series.length > 1 ? 14 : 20;

  return (
    <Stack
      ref={measure}
      role="img"
      aria-label={inWords(props)}
      gap="3"
      minW="0"
      overflow="hidden"
      textStyle="sm"
    >
      {series.length > 1 && <Legend series={series} />}
      {categories.map((category, at) => (
        <div key={at} aria-hidden>
          <Text mb="0.5" overflowWrap="anywhere">
            {category}
          </Text>
          <Box borderStartWidth="2px" borderColor="border.emphasized">
            <VictoryBar
              horizontal
              containerComponent={<VictoryContainer responsive={false} style={{ touchAction: 'auto' }} />}
              width={width - 2}
              height={series.length * (thickness + BAR_GAP)}
              padding={{ right: ROOM_FOR_FIGURE }}
              domain={{ x: [0, series.length], y: [0, largest] }}
              data={series.map((one, place) => ({
                x: series.length - place - 0.5,
                y: one.values[at] ?? 0,
                label: figure(one.values[at]),
                fill: colorAt(one, at),
              }))}
              barWidth={thickness}
              style={{ data: { fill: ({ datum }) => datum.fill }, labels: FIGURE_STYLE }}
            />
          </Box>
        </div>
      ))}
    </Stack>
  );
}
