import type { Gate } from '@hearthline/shared-api';
import { COMPLIANCE_REPORT, SCHEDULE_REPORTS } from '@hearthline/shared-api/reports';

const USAGE: Gate = { permission: 'Reports:93' };

export interface CatalogEntry {
  title: string;
  /** What it answers. */
  description: string;
  path: string;
}

/** A report of the server's registry, which names and describes it. Without a page, the general form runs it. */
interface Registered {
  report: string;
  path?: string;
  title?: string;
}

/** A page that is no report of the registry. */
interface OwnPage extends CatalogEntry {
  gate: Gate;
  /** Only an older site, or another remote, can show it. */
  isLegacy?: boolean;
}

export const ALL_REPORTS = { to: '/reports', label: 'All reports' };
export const USAGE_PATH = '/legacy/usagereports';
export const USAGE_GROUP = 'Usage Reports';

const voiceAssistant = (tab: string, title: string, description: string): OwnPage => ({
  title,
  description,
  path: `${USAGE_PATH}/${tab}`,
  gate: USAGE,
  isLegacy: true,
});

export const CATALOG_GROUPS: { heading: string; entries: (Registered | OwnPage)[] }[] = [
  {
    heading: 'Messages',
    entries: [
      { report: 'MessageReport', path: `${USAGE_PATH}/messages` },
      { report: 'EventLog', path: `${USAGE_PATH}/event-logs` },
      { report: 'TextReplies', path: `${USAGE_PATH}/text-replies` },
      { report: 'TransactionReceipt', path: '/visitorreport' },
    ],
  },
  {
    heading: 'People',
    entries: [
      {
        title: 'Failing Contacts',
        description: 'Which numbers and addresses keep failing, and need correcting.',
        path: '/reports/failing',
        gate: { permission: 'Profiles:Read' },
      },
      { report: 'CurrentInactives', path: `${USAGE_PATH}/inactives` },
      { report: COMPLIANCE_REPORT, path: '/administration/compliance' },
    ],
  },
  {
    heading: USAGE_GROUP,
    entries: [
      { report: 'SystemUsage', path: `${USAGE_PATH}/system-usage` },
      { report: 'OnDemandUsage', path: `${USAGE_PATH}/on-demand` },
      voiceAssistant(
        'voice-assistant',
        'Voice Assistant Usage Report',
        'How much the voice assistant is used.',
      ),
      voiceAssistant(
        'voice-assistant-devices',
        'Voice Assistant Device Usage Report',
        'How much each voice assistant device is used.',
      ),
      {
        title: 'Scheduled Reports',
        description: 'Who is mailed a link to which report, daily, weekly or monthly.',
        path: `${USAGE_PATH}/scheduled`,
        gate: SCHEDULE_REPORTS,
      },
    ],
  },
  {
    heading: 'Follow-up',
    entries: [
      { report: 'DischargedPatientsReach' },
      { report: 'DischargedPatientsByStatus' },
      { report: 'DischargedPatientsTagSummary' },
    ],
  },
  {
    heading: 'All Accounts',
    entries: [
      { report: 'EnterpriseSummary', title: 'Enterprise Report', path: '/enterprisereport' },
      { report: 'EnterpriseTextReport', path: '/enterprisetextreport' },
    ],
  },
];
