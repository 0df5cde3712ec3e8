import type { Patient } from '@hearthline/shared-api/followup';
import {
  Button,
  Flex,
  Notice,
  Stack,
  Text,
  toast,
  useUnsavedChangesGuard,
  useWatch,
  useWrite,
} from '@hearthline/shared-ui';
import { useEffect, useRef, useState } from 'react';
import { ContactFields } from './form/contact-fields';
import { DischargeFields } from './form/discharge-fields';
import {
  changedFields,
  CHANGES_OF,
  describePart,
  layOver,
  type Part,
  PARTS,
  type PatientValues,
  valuesOf,
} from './form/patient-values';
import { PersonFields } from './form/person-fields';
import { pleaseCheck, usePatientForm } from './form/use-patient-form';
import { PATIENT_CHANGED, useConflictToast } from './use-conflict-toast';
import type { SavePatient } from './use-patient';

const FIELDS = { discharge: DischargeFields, person: PersonFields, contact: ContactFields };

interface PartEditorProps {
  part: Part;
  patient: Patient;
  save: SavePatient;
  onClose: () => void;
}

/** A poll never touches the form. What a colleague changed in this part is shown before it can be overwritten. */
export function PartEditor({ part, patient, save, onClose }: PartEditorProps) {
  const [original, setOriginal] = useState(() => valuesOf(patient));
  const [theirChanges, setTheirChanges] = useState('');
  const form = usePatientForm([part], original);
  const typed = { ...original, ...useWatch({ control: form.control }) };
  const guard = useUnsavedChangesGuard(changedFields(original, typed).length > 0);
  const write = useWrite<Patient>({ form, handles: ['stale'] });
  const conflict = useConflictToast();
  const element = useRef<HTMLFormElement>(null);
  const problem = pleaseCheck([part], form.formState.errors);
  const Fields = FIELDS[part];

  useEffect(() => element.current?.querySelector<HTMLElement>('input:enabled')?.focus(), []);

  const changesIn = (current: Patient) => {
    const theirs = valuesOf(current);
    return describePart(part, theirs, changedFields(original, theirs));
  };

  function catchUp(current: Patient) {
    const [mine, theirs] = [form.getValues(), valuesOf(current)];
    form.reset(layOver(original, mine, theirs));
    setOriginal(theirs);
    setTheirChanges(changesIn(current));
    conflict.tell(
      `${PATIENT_CHANGED} What you typed is still in the form. Check it, and save again.`,
      describePart(part, mine),
    );
  }

  async function submit(values: PatientValues) {
    if (changesIn(patient)) return catchUp(patient);
    const changes = CHANGES_OF[part](layOver(original, values, valuesOf(patient)));
    const saved = await save(write, { ...changes, Version: patient.Version });
    if (!saved) return;
    if (!saved.isSaved) return catchUp(saved.current);
    toast.success(`${PARTS[part].title} saved`);
    onClose();
  }

  return (
    <Stack asChild gap="4">
      <form ref={element} noValidate onSubmit={form.handleSubmit(submit)}>
        <Fields form={form} />
        {theirChanges && (
          <Notice status="warning" title="Another team member saved this meanwhile">
            <Text whiteSpace="pre-line">{theirChanges}</Text>
          </Notice>
        )}
        {problem && <Notice status="error">{problem}</Notice>}
        <Flex gap="2" justify="flex-end">
          <Button
            size="sm"
            variant="outline"
            onClick={async () => (await guard.confirmLeaving()) && onClose()}
          >
            Cancel
          </Button>
          <Button size="sm" type="submit" colorPalette="brand" loading={form.formState.isSubmitting}>
            Save
          </Button>
        </Flex>
      </form>
    </Stack>
  );
}
