import { defineRemote } from '@hearthline/platform';
import { SEE_EVENTS } from '@hearthline/shared-api/events';
import { RUN_REPORTS } from '@hearthline/shared-api/reports';

const USAGE = { permission: 'Reports:93' };
const ENTERPRISE = { permission: 'Enterprise:Read' };

const usageTab = (key: string, label: string, module: string) =>
  ({
    slot: 'legacy-page@1',
    key: `usagereports/${key}`,
    label,
    module: `./features/${module}`,
    under: '/reports',
  }) as const;

export default defineRemote({
  name: 'reports',
  routes: [
    {
      path: '/events/:id/results/:date',
      title: 'Results',
      module: './features/event-results/event-results-page',
      gate: SEE_EVENTS,
    },
    {
      path: '/events/:id/proof/:date',
      title: 'Proof of Notification',
      module: './features/proof/proof-page',
      gate: SEE_EVENTS,
    },
    {
      path: '/reports',
      title: 'Reports',
      keywords: ['export', 'statistics'],
      module: './features/reports/reports-page',
      gate: RUN_REPORTS,
    },
    {
      path: '/enterprisereport',
      title: 'Enterprise Report',
      keywords: ['all accounts', 'organization'],
      under: '/reports',
      module: './features/reports/enterprise-report-page',
      gate: ENTERPRISE,
    },
    {
      path: '/enterprisetextreport',
      title: 'Enterprise Text Report',
      keywords: ['all accounts', 'replies'],
      under: '/reports',
      module: './features/reports/enterprise-text-report-page',
      gate: ENTERPRISE,
    },
    {
      path: '/visitorreport',
      title: 'Visitor Messaging Report',
      keywords: ['Accushield', 'check-in'],
      under: '/reports',
      module: './features/reports/visitor-report-page',
      gate: { permission: 'Reports:115' },
    },
    {
      path: '/administration/compliance',
      title: 'Compliance Dashboard',
      keywords: ['licenses', 'expiring', 'overdue'],
      under: '/reports',
      module: './features/compliance/compliance-page',
      gate: USAGE,
    },
    {
      path: '/reports/failing',
      title: 'Failing Contacts',
      keywords: ['bad numbers', 'bounced'],
      module: './features/failing/failing-page',
      gate: { permission: 'Profiles:Read' },
    },
  ],
  navigation: [
    { label: 'Reports', path: '/reports', icon: 'chart-column', section: 'Reports', order: 70 },
    { label: 'Failing Contacts', path: '/reports/failing', icon: 'phone-off', section: 'People', order: 36 },
  ],
  fills: [
    usageTab('messages', 'Message Report', 'reports/usage/message-tab'),
    usageTab('system-usage', 'Account System Usage Report', 'reports/usage/system-usage-tab'),
    usageTab('on-demand', 'On-Demand Usage Report', 'reports/usage/on-demand-tab'),
    usageTab('event-logs', 'Event Logs / Status', 'reports/usage/event-logs-tab'),
    usageTab('inactives', 'Current Inactives', 'reports/usage/inactives-tab'),
    usageTab('text-replies', 'Text Message Reply Report', 'reports/usage/text-replies-tab'),
    usageTab('compliance', 'Compliance Dashboard', 'compliance/compliance-dashboard'),
    usageTab('scheduled', 'Scheduled Reports', 'scheduled/scheduled-reports-tab'),
    {
      slot: 'profile-tab@1',
      label: 'Delivery History',
      module: './features/history/history-tab',
      gate: SEE_EVENTS,
      order: 10,
    },
  ],
});
