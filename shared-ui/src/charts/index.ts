export { BarChart, type BarChartProps, type Series } from './bar-chart';
