import { formatPhone } from '@hearthline/shared-api';
import type { Channel } from '@hearthline/shared-api/events';
import { type DeliveryResult, MAILED_NOT_CONFIRMED } from '@hearthline/shared-api/reports';
import type { Cell } from '../../../core/http/xlsx-download';
import { timeCell, yesOrNo } from './cells';

type ResultColumn = [
  heading: string,
  width: number,
  cell: (row: DeliveryResult & { Outcome: string }) => Cell,
];

const PHONES: ResultColumn[] = [
  ['Phone Number', 16, (row) => formatPhone(row.PhoneNumber)],
  ['From Number', 16, (row) => formatPhone(row.FromNumber)],
];

const OWN_COLUMNS: Record<Channel, ResultColumn[]> = {
  SMS: PHONES,
  Voice: [
    ...PHONES,
    ['Delivery Method', 16, (row) => row.DeliveryMethod],
    ['Duration (Seconds)', 18, (row) => row.DurationSeconds],
    ['Keypress', 10, (row) => row.Keypress],
  ],
  Email: [
    ['To Email', 32, (row) => row.ToEmail],
    ['Opened', 10, (row) => (row.Opened ? 'Maybe' : '')],
  ],
};

export const resultColumns = (
  channel: Channel,
  zone: string,
  typeNames: Record<string, string>,
): ResultColumn[] => [
  ['First Name', 16, (row) => row.FirstName],
  ['Last Name', 18, (row) => row.LastName],
  ['User Type', 12, (row) => typeNames[row.UserType] ?? row.UserType],
  ['Room', 8, (row) => row.Room],
  ["Person's Outcome", 22, (row) => row.Outcome],
  ['Status', 12, (row) => row.Status],
  ['Shared Status', 14, (row) => row.SharedStatus],
  ['Time', 20, (row) => timeCell(row.SentDateUTC, zone)],
  ...OWN_COLUMNS[channel],
  ['Response', 16, (row) => row.Response],
  ['Error', 36, (row) => row.Error],
  ['Note', 36, (row) => [row.IsUnconfirmed && MAILED_NOT_CONFIRMED, row.Note].filter(Boolean).join(' · ')],
  ['Translated Into', 15, (row) => row.Translation?.Language ?? ''],
  ['Translation', 36, (row) => row.Translation?.Text ?? null],
  ['Sandbox', 10, (row) => yesOrNo(row.IsSandbox)],
  ['Profile ID', 16, (row) => row.ProfileId],
  ['Event ID', 10, (row) => row.EventId],
];
