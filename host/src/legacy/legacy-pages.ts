import type { Gate } from '@hearthline/shared-api';
import {
  AlarmClock,
  ChartColumn,
  ClipboardCheck,
  HeartPulse,
  type LucideIcon,
  Network,
  Settings,
  SlidersHorizontal,
  Video,
  Wrench,
} from 'lucide-react';

export interface LegacyTab {
  id: string;
  label: string;
  /** Hidden in an IconUsersOnly account, whose users are managed elsewhere. */
  managesUsers?: boolean;
}

export interface LegacyPage {
  id: string;
  label: string;
  purpose: string;
  gate: Gate;
  needsSeveralAccounts?: boolean;
  Icon: LucideIcon;
  /** A page without tabs joins it once a remote fills that page. Until then it is among the older pages. */
  section: string;
  order: number;
  /** Where its tabs are listed. Each is then a page under its own name, with a choice of the others. */
  catalog?: { to: string; label: string };
  tabs?: LegacyTab[];
}

/** The pages under /legacy. */
export const LEGACY_PAGES: LegacyPage[] = [
  {
    id: 'multiaccountsend',
    label: 'Multi-Account Messages',
    purpose: 'Send one message from several communities.',
    gate: { permission: 'Enterprise:Read' },
    needsSeveralAccounts: true,
    Icon: Network,
    section: 'Programs',
    order: 77,
  },
  {
    id: 'virtualmeeting',
    label: 'Virtual Meetings',
    purpose: 'Bring residents and families together by video.',
    gate: { permission: 'Virtual Meeting:Read' },
    Icon: Video,
    section: 'Programs',
    order: 73,
  },
  {
    id: 'appointmentreminders',
    label: 'Appointment Reminders',
    purpose: 'Remind residents of their appointments.',
    gate: { permission: 'Appointment Reminders:Read' },
    Icon: AlarmClock,
    section: 'Programs',
    order: 74,
  },
  {
    id: 'wellness',
    label: 'Wellness',
    purpose: 'Check in on how residents are doing.',
    gate: { permission: 'Survey & Check In:Read' },
    Icon: HeartPulse,
    section: 'Programs',
    order: 75,
  },
  {
    id: 'attendance',
    label: 'Attendance',
    purpose: 'Record who came to each activity.',
    gate: { permission: 'Activity Attendence:Read' },
    Icon: ClipboardCheck,
    section: 'Programs',
    order: 76,
  },
  {
    id: 'usagereports',
    label: 'Usage Reports',
    purpose: 'See how this community uses its messaging.',
    gate: { permission: 'Reports:93' },
    Icon: ChartColumn,
    section: 'Reports',
    order: 71,
    catalog: { to: '/reports', label: 'All reports' },
    tabs: [
      { id: 'messages', label: 'Message Report' },
      { id: 'system-usage', label: 'Account System Usage Report' },
      { id: 'on-demand', label: 'On-Demand Usage Report' },
      { id: 'event-logs', label: 'Event Logs / Status' },
      { id: 'inactives', label: 'Current Inactives' },
      { id: 'text-replies', label: 'Text Message Reply Report' },
      { id: 'voice-assistant', label: 'Voice Assistant Usage Report' },
      { id: 'voice-assistant-devices', label: 'Voice Assistant Device Usage Report' },
      { id: 'compliance', label: '{Staff} Compliance Dashboard' },
      { id: 'scheduled', label: 'Scheduled Reports' },
    ],
  },
  {
    id: 'accountsettings',
    label: 'Account Settings',
    purpose: 'Who may use this account, and how it is set up.',
    gate: { role: 'Admin' },
    Icon: Settings,
    section: 'Administration',
    order: 80,
    tabs: [
      { id: 'users', label: 'User Management', managesUsers: true },
      { id: 'permissions', label: 'Permission Management', managesUsers: true },
      { id: 'account', label: 'Account Management' },
      { id: 'custom-fields', label: 'Custom Fields Management' },
    ],
  },
  {
    id: 'messagesettings',
    label: 'Message Settings',
    purpose: 'How broadcasts, reminders and automatic messages go out.',
    gate: { role: 'Admin' },
    Icon: SlidersHorizontal,
    section: 'Administration',
    order: 81,
    tabs: [
      { id: 'broadcast', label: 'Broadcast Setup' },
      { id: 'on-demand', label: 'OnDemand Setup' },
      { id: 'appointment-reminders', label: 'Appointment Reminder Setting' },
      { id: 'automatic-events', label: 'Automatic Events' },
    ],
  },
  {
    id: 'administration',
    label: 'Administration',
    purpose: "The older site's tools for administrators.",
    gate: { role: 'Admin' },
    Icon: Wrench,
    section: 'Administration',
    order: 95,
  },
];
