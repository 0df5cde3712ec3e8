import { UsageReport } from './usage-report';

export default function SystemUsageTab() {
  return <UsageReport name="SystemUsage" />;
}
