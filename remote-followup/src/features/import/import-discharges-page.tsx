import { formatPhone } from '@hearthline/shared-api';
import {
  type DischargeImport,
  type DischargeRow,
  getPatient,
  importDischargesWithProgress,
  listPatients,
  MAX_DISCHARGE_ROWS,
} from '@hearthline/shared-api/followup';
import { usePermission, useRefresh } from '@hearthline/shared-auth';
import { type Column, Link, Page, Text } from '@hearthline/shared-ui';
import { countOf, ImportRows, ImportSteps } from '@hearthline/shared-ui/import';
import { Link as RouterLink } from 'react-router-dom';
import { patientPath } from '../../patient-paths';
import { DischargeGuide } from './discharge-guide';
import { DISCHARGE_LOOKS } from './discharge-looks';
import { DischargeOutcome } from './discharge-outcome';
import { DischargePreview } from './discharge-preview';

// In words, so that a day and a month that were swapped catch the eye.
const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

const COLUMNS: Column<DischargeRow>[] = [
  {
    id: 'date',
    header: 'Discharged',
    width: '8rem',
    cell: ({ DischargeDate }) => DischargeDate && DAY.format(new Date(DischargeDate)),
  },
  {
    id: 'contact',
    header: 'Contact',
    width: '12rem',
    cell: ({ CommunicationType, Phone, ResponsibleParty }) => (
      <>
        <Text whiteSpace="nowrap">
          {[CommunicationType, Phone && formatPhone(Phone)].filter(Boolean).join(' · ')}
        </Text>
        {ResponsibleParty && <Text color="fg.muted">Then {ResponsibleParty}</Text>}
      </>
    ),
  },
];

function actionOf({ Created, Readmitted, Deaths }: DischargeImport) {
  if (Created + Readmitted > 0) return `Import ${countOf(Created + Readmitted, 'patient')}`;
  return Deaths ? `Record ${countOf(Deaths, 'death')}` : undefined;
}

export default function ImportDischargesPage() {
  const refresh = useRefresh();
  const mayRead = usePermission('Discharged Patients:Read');
  const maySee = usePermission('Discharged Patients:Update') || mayRead;
  const nameOf = ({ Name, DischargePatientId: id }: DischargeRow) =>
    id && maySee ? (
      <Link asChild>
        <RouterLink to={patientPath(id)}>{Name}</RouterLink>
      </Link>
    ) : (
      Name
    );
  return (
    <Page title="Import Discharges" purpose="Start follow-up for a day’s discharges from a spreadsheet.">
      <ImportSteps<DischargeImport>
        call={importDischargesWithProgress}
        file={{
          label: 'Discharges file',
          invitation: 'Drop your list of discharges here',
          mostRows: MAX_DISCHARGE_ROWS,
        }}
        guide={<DischargeGuide />}
        actionOf={actionOf}
        preview={(view) => <DischargePreview {...view} />}
        outcome={(view) => <DischargeOutcome {...view} maySee={maySee} />}
        rows={({ Rows }, view) => (
          <ImportRows {...view} rows={Rows} looks={DISCHARGE_LOOKS} nameOf={nameOf} columns={COLUMNS} />
        )}
        onSaved={() => void refresh(listPatients, getPatient)}
      />
    </Page>
  );
}
