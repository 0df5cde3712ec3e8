import type { PatientFilter, PatientSort } from '@hearthline/shared-api/followup';

export const FILTER_LABELS = {
  UpcomingCalls: 'Upcoming Calls',
  Tag: 'Tag',
  CallsToReview: 'Calls to Review',
  CompletedCalls: 'Completed Calls',
  DischargeDate: 'Discharge Date',
  PatientName: 'Patient Name',
  ProgramStatus: 'Program Status',
} satisfies Partial<Record<PatientFilter, string>>;
export type FilterKind = keyof typeof FILTER_LABELS;

/** A range of dates is written "first,last". */
export interface Filter {
  kind: FilterKind;
  value: string;
}

export const REVIEW_KIND_LABELS = {
  All: 'All',
  Flagged: 'Flagged answer',
  Missed: 'Missed call',
  Transferred: 'Transferred',
};

export const SORT_LABELS: Record<PatientSort, string> = {
  FirstName: 'First Name',
  LastName: 'Last Name',
  DischargeDate: 'Discharge Date',
  Facility: 'Facility',
  NextAutoCallDate: 'Next Auto Call',
  NextManualCallDate: 'Next Manual Call',
  LastCallDate: 'Last Call',
};

export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
