import { formatPhone } from '@hearthline/shared-api';
import type { ReportColumn, ReportRow } from '@hearthline/shared-api/reports';
import { timeIn } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import { ResultsLink } from './results-link';

// A row's times are already those of its own account, so they are written as they stand.
const wallClock = timeIn('UTC');

/** Text this short stays on one line. */
const SHORT_TEXT = 12;

export type TypeLabels = Record<string, string | undefined>;

function textOf(value: ReportRow[string] | undefined, type: ReportColumn['Type'], labels: TypeLabels) {
  const text = String(value ?? '');
  if (!text) return '';
  if (type === 'date') return wallClock.formatDate(text);
  if (type === 'time') return wallClock.formatTime(`2000-01-01 ${text}`);
  if (type === 'datetime') return wallClock.formatDateTime(text);
  if (type === 'phone') return formatPhone(text);
  if (type === 'userType') return labels[text] ?? text;
  return typeof value === 'number' ? value.toLocaleString('en-US') : text;
}

export const isLongerThan = (text: string, most: number) => text.length > most && [...text].length > most;

interface ReportCellProps {
  row: ReportRow;
  column: ReportColumn;
  labels: TypeLabels;
  /** Longer text is cut until it is pressed. */
  most: number;
}

export function ReportCell({ row, column: { Key, Type }, labels, most }: ReportCellProps) {
  const [isOpen, setOpen] = useState(false);
  const text = textOf(row[Key], Type, labels);
  if (!text) return null;
  if (Key === 'eventname' && row.EventId) return <ResultsLink row={row}>{text}</ResultsLink>;
  if (Type !== 'text' || text.length <= SHORT_TEXT) return <span data-unbroken>{text}</span>;
  if (!isLongerThan(text, most)) return <span data-prose>{text}</span>;
  return (
    <button type="button" data-prose title={text} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? text : `${[...text].slice(0, most).join('')}…`}
    </button>
  );
}
