import { CHANGE_PATIENTS, type Patient } from '@hearthline/shared-api/followup';
import { useGate } from '@hearthline/shared-auth';
import { Button, Notice, Section, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Facts } from './facts';
import { fieldsOf, type Part, PARTS, valuesOf } from './form/patient-values';
import { PartEditor } from './part-editor';
import type { SavePatient } from './use-patient';

export function PartSection({ part, patient, save }: { part: Part; patient: Patient; save: SavePatient }) {
  const [mode, setMode] = useState<'reading' | 'editing' | 'edited'>('reading');
  const mayChange = useGate(CHANGE_PATIENTS);
  const { formatDate } = useAccountTime();
  const { title } = PARTS[part];
  const values = { ...valuesOf(patient), DischargeDate: formatDate(patient.DischargeDate) };
  const person = { discharge: null, person: patient.Profile, contact: patient.ContactProfile }[part];

  if (mode === 'editing')
    return (
      <Section title={title}>
        <PartEditor {...{ part, patient, save }} onClose={() => setMode('edited')} />
      </Section>
    );
  const edit = (
    <Button
      size="xs"
      variant="outline"
      aria-label={`Edit ${title}`}
      autoFocus={mode === 'edited'}
      onClick={() => setMode('editing')}
    >
      <Pencil aria-hidden /> Edit
    </Button>
  );
  return (
    <Section title={title} actions={mayChange && edit}>
      {part === 'contact' && !person ? (
        <Text textStyle="sm" color="fg.muted">
          This patient has no responsible party.
        </Text>
      ) : (
        <Facts facts={fieldsOf(part).map(([name, label]) => [label, values[name]])} />
      )}
      {(person?.IsDeceased || person?.HasStopped) && (
        <Notice status="warning" mt="3">
          {person.IsDeceased
            ? 'This person is recorded as deceased.'
            : 'This mobile number has sent STOP, so it gets no texts.'}
        </Notice>
      )}
    </Section>
  );
}
