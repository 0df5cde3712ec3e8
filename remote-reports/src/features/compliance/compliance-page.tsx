import { Page } from '@hearthline/shared-ui';
import ComplianceDashboard from './compliance-dashboard';

export default function CompliancePage() {
  return (
    <Page
      title="Compliance Dashboard"
      purpose="Whose dates are overdue, and whose come due in the next 90 days."
      back={{ to: '/reports', label: 'All reports' }}
    >
      <ComplianceDashboard />
    </Page>
  );
}
