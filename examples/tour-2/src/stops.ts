import type { Gate } from '@hearthline/shared-api';
import { FileUp, type LucideIcon, Megaphone, MessagesSquare, Pin, Undo2, Users } from 'lucide-react';

export interface Stop {
  icon: LucideIcon;
  title: string;
  text: string;
  link?: { label: string; path: string };
  gate: Gate;
  /** A demo user who passes the gate. */
  user: string;
}

export const STOPS: Stop[] = [
  {
    icon: Megaphone,
    title: 'Send a broadcast',
    text: 'Choose New Broadcast and write to a group. It arrives on the Sandbox phone, and nowhere else.',
    link: { label: 'Open the calendar', path: '/calendar' },
    gate: { permission: 'Calendar Announcement:Create' },
    user: 'admin@demo.example',
  },
  {
    icon: MessagesSquare,
    title: 'Answer a family',
    text: 'Reply to a text from the Sandbox phone, then answer it as the front desk would.',
    link: { label: 'Open the inbox', path: '/smsinbox' },
    gate: { permission: 'Inbox:Read', feature: 'sms-inbox' },
    user: 'frontdesk@demo.example',
  },
  {
    icon: Users,
    title: 'Find a resident',
    text: 'Search by name, and see each person’s family and how they want to be reached.',
    link: { label: 'Open the profiles', path: '/profiles' },
    gate: { permission: 'Profiles:Read' },
    user: 'admin@demo.example',
  },
  {
    icon: FileUp,
    title: 'Import a roster',
    text: 'Choose a spreadsheet, and see what each row would do before anything is saved.',
    link: { label: 'Open the import', path: '/administration/import' },
    gate: { permission: 'Profiles:Create' },
    user: 'admin@demo.example',
  },
  {
    icon: Pin,
    title: 'Pin this page',
    text: 'Choose Pin versions in the navigation, and set tour to 1.0.0. These cards become a plain list, for you alone.',
    gate: { permission: 'Releases:Pin' },
    user: 'qa@demo.example',
  },
  {
    icon: Undo2,
    title: 'Roll this page back',
    text: 'Roll back tour on production, then reload this page. Everyone gets the plain list, with no restart.',
    link: { label: 'Open the releases', path: '/administration/releases' },
    gate: { permission: 'Releases:Update' },
    user: 'super@demo.example',
  },
];
