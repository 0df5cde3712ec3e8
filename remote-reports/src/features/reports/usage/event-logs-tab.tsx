import { UsageReport } from './usage-report';

export default function EventLogsTab() {
  return <UsageReport name="EventLog" />;
}
