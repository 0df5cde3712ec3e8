import { UsageReport } from './usage-report';

export default function OnDemandTab() {
  return <UsageReport name="OnDemandUsage" />;
}
