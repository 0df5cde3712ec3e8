import { defineRemote } from '@hearthline/platform';
import { SEE_EVENTS } from '@hearthline/shared-api/events';

const USAGE = { permission: 'Reports:93' };
const ENTERPRISE = { permission: 'Enterprise:Read' };
const section = 'Reports';

const usageTab = (key: string, label: string, module: string) =>
  ({ slot: 'legacy-page@1', key: `usagereports/${key}`, label, module: `./features/${module}` }) as const;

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
    { path: '/reports', title: 'Reports', module: './features/reports/reports-page', gate: USAGE },
    {
      path: '/enterprisereport',
      title: 'Enterprise Report',
      module: './features/reports/enterprise-report-page',
      gate: ENTERPRISE,
    },
    {
      path: '/enterprisetextreport',
      title: 'Enterprise Text Report',
      module: './features/reports/enterprise-text-report-page',
      gate: ENTERPRISE,
    },
    {
      path: '/visitorreport',
      title: 'Visitor Messaging Report',
      module: './features/reports/visitor-report-page',
      gate: { permission: 'Reports:115' },
    },
    {
      path: '/administration/compliance',
      title: 'Compliance Dashboard',
      module: './features/compliance/compliance-page',
      gate: USAGE,
    },
    {
      path: '/reports/failing',
      title: 'Failing Contacts',
      module: './features/failing/failing-page',
      gate: { permission: 'Profiles:Read' },
    },
  ],
  navigation: [
    { label: 'Reports', path: '/reports', icon: 'table-2', section, order: 70 },
    { label: 'Enterprise Report', path: '/enterprisereport', icon: 'building-2', section, order: 71 },
    {
      label: 'Enterprise Text Report',
      path: '/enterprisetextreport',
      icon: 'message-square-text',
      section,
      order: 72,
    },
    { label: 'Visitor Messaging', path: '/visitorreport', icon: 'door-open', section, order: 73 },
    { label: 'Compliance', path: '/administration/compliance', icon: 'badge-check', section, order: 76 },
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
