import { UsageReport } from './usage-report';

export default function MessageTab() {
  return <UsageReport name="MessageReport" />;
}
