import {
  countReviews,
  DELETE_PATIENTS,
  deletePatient,
  listPatients,
  type Patient,
} from '@hearthline/shared-api/followup';
import { useGate } from '@hearthline/shared-auth';
import {
  Button,
  ErrorPage,
  Grid,
  Page,
  Skeleton,
  Stack,
  toast,
  useConfirm,
  useWrite,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { SurveyCalls } from '../../calls/survey-calls';
import { Timeline } from './timeline';
import { Notes } from './notes';
import { PartSection } from './part-section';
import { StatusSelector } from './status-selector';
import { Summary } from './summary';
import { Tags } from './tags';
import { usePatient } from './use-patient';

const LIST = { to: '/dischargedpatients', label: 'Activities & Status' };
const nameOf = ({ FirstName, LastName }: Patient) => `${FirstName} ${LastName}`;

function PatientRecord({ id, openCallId }: { id: number; openCallId?: number }) {
  const { load, save, reload } = usePatient(id);
  const [isDeleted, setIsDeleted] = useState(false);
  const mayDelete = useGate(DELETE_PATIENTS);
  const confirm = useConfirm();
  const removal = useWrite({ refresh: [listPatients, countReviews] });
  const { formatDate } = useAccountTime();
  const patient = load.data;

  async function remove(name: string) {
    const message =
      'Their calls, answers and notes are deleted too, and no further call is made. This cannot be undone.';
    if (!(await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', destructive: true })))
      return;
    await removal.run(async (send) => {
      await send(deletePatient, { params: { id } });
      toast.success(`${name} was deleted`);
      setIsDeleted(true);
    });
  }

  // The forms go first, so that none of them asks about unsaved changes.
  if (isDeleted) return <Navigate to={LIST.to} replace />;
  if (!patient)
    return (
      <Page title="Patient" back={LIST} load={load}>
        <Skeleton h="8rem" />
        <Skeleton h="24rem" />
      </Page>
    );
  return (
    <Page
      title={nameOf(patient)}
      purpose={[
        `Discharged ${formatDate(patient.DischargeDate)}`,
        patient.Facility,
        patient.MRN && `MRN ${patient.MRN}`,
      ]
        .filter(Boolean)
        .join(' · ')}
      back={LIST}
      load={load}
      actions={
        <>
          <StatusSelector patient={patient} save={save} />
          {mayDelete && (
            <Button variant="ghost" onClick={() => remove(nameOf(patient))}>
              <Trash2 aria-hidden /> Delete Patient
            </Button>
          )}
        </>
      }
    >
      <Summary patient={patient} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 3fr) minmax(0, 2fr)' }}
        templateRows={{ xl: 'auto 1fr' }}
        gap="5"
        alignItems="start"
      >
        <Stack gap="5">
          <SurveyCalls patient={patient} openCallId={openCallId} onChanged={() => void reload()} />
          <Notes patient={patient} save={save} />
        </Stack>
        <Stack gap="5" gridRow={{ xl: 'span 2' }}>
          <PartSection part="discharge" patient={patient} save={save} />
          <PartSection part="person" patient={patient} save={save} />
          <PartSection part="contact" patient={patient} save={save} />
          <Tags patient={patient} onChanged={reload} />
        </Stack>
        <Timeline patientId={id} />
      </Grid>
    </Page>
  );
}

export default function PatientPage() {
  const { id = '', callId } = useParams();
  if (!/^[1-9]\d{0,8}$/.test(id)) return <ErrorPage status={404} />;
  // The key keeps one patient's drafts from reaching the next.
  return <PatientRecord key={id} id={Number(id)} openCallId={Number(callId) || undefined} />;
}
