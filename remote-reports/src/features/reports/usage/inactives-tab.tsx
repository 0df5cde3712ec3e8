import { UsageReport } from './usage-report';

export default function InactivesTab() {
  return <UsageReport name="CurrentInactives" />;
}
