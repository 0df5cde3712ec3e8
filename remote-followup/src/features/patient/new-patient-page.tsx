import { createPatients, listPatients } from '@hearthline/shared-api/followup';
import {
  Button,
  Flex,
  Link,
  newIdempotencyKey,
  Notice,
  Page,
  Section,
  showServerErrors,
  Stack,
  toast,
  useConfirm,
  useUnsavedChangesGuard,
  useWatch,
  useWrite,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import { Link as RouterLink, useNavigate } from 'react-router-dom';
import { useQuestionsFirst } from '../../calls/use-questions-first';
import { ContactFields } from './form/contact-fields';
import { DischargeFields } from './form/discharge-fields';
import {
  changedFields,
  CHANGES_OF,
  contactValues,
  type Part,
  PARTS,
  type PatientValues,
  personValues,
  valuesOf,
} from './form/patient-values';
import { PersonFields } from './form/person-fields';
import { pleaseCheck, usePatientForm } from './form/use-patient-form';
import { KnownPeople, type KnownPerson } from './known-people';
import { patientPath } from '../../patient-paths';

const ALL_PARTS: Part[] = ['person', 'discharge', 'contact'];

function whoHasNoPhone(values: PatientValues): string | undefined {
  const hasDigits = (...phones: string[]) => /\d/.test(phones.join(''));
  const patient = hasDigits(values.MobilePhone, values.LandLine, values.AdditionalPhoneNumber);
  const contact = !values.HasNoContact && hasDigits(values.ContactMobilePhone, values.ContactLandLine);
  if (!patient && !contact) return 'There is no number to call';
  return contact || values.HasNoContact ? undefined : 'The responsible party has no number';
}

export default function NewPatientPage() {
  const { today } = useAccountTime();
  // The profile's id is made here, so that a second try cannot make a second person.
  const [blank] = useState(() => ({ ...valuesOf(), Id: newIdempotencyKey(), DischargeDate: today() }));
  const [chosen, setChosen] = useState<KnownPerson>();
  const [twin, setTwin] = useState<{ id: number; message: string }>();
  const form = usePatientForm(ALL_PARTS, blank);
  const typed = { ...blank, ...useWatch({ control: form.control }) };
  const guard = useUnsavedChangesGuard(changedFields(blank, typed).length > 0);
  const [confirm, navigate] = [useConfirm(), useNavigate()];
  const write = useWrite({ form, refresh: [listPatients], handles: ['conflict'], isFinal: true });
  const askFirst = useQuestionsFirst();
  const problem = pleaseCheck(ALL_PARTS, form.formState.errors);

  function choose(person?: KnownPerson) {
    const values = form.getValues();
    // A relative who came with one person must not stay for another, while one who was typed does stay.
    const keepsContact =
      !values.ContactId && (values.HasNoContact || values.ContactFirstName || values.ContactLastName);
    const [only, ...more] = person?.Contacts ?? [];
    setChosen(person);
    form.reset({
      ...values,
      ...personValues(person?.Profile ?? { CustomerProfileID: blank.Id }),
      ...(!keepsContact && contactValues(more.length === 0 ? only : undefined)),
    });
  }

  async function save(values: PatientValues) {
    const title = whoHasNoPhone(values);
    const message = 'Are you sure you want to save this without phone numbers?';
    if (title && !(await confirm({ title, message, confirmLabel: 'Save' }))) return;
    setTwin(undefined);
    const { failure } = await write.run(async (send) => {
      const patient = {
        ...CHANGES_OF.discharge(values),
        ...CHANGES_OF.person(values),
        ...CHANGES_OF.contact(values),
      };
      const [added] = await askFirst((Confirmed) =>
        send(createPatients, { body: [{ ...patient, Confirmed }] }),
      );
      if (!added) return;
      toast.success(`${added.FirstName} ${added.LastName} is enrolled in follow-up`);
      guard.allowLeaving();
      await navigate(patientPath(added.DischargePatientId), { replace: true });
    });
    if (failure?.kind !== 'conflict') return;
    const id = failure.body.DischargePatientId;
    if (typeof id === 'number') setTwin({ id, message: failure.message });
    else showServerErrors(form, failure.error);
  }

  return (
    <Page
      narrow
      title="New Patient"
      purpose="Saving enrolls the patient and schedules their follow-up."
      back={{ to: '/dischargedpatients', label: 'Activities & Status' }}
    >
      <Section
        title="Here before?"
        description="Choose a resident or a readmitted patient, and their details are filled in."
      >
        <KnownPeople
          chosen={chosen}
          typedName={
            typed.FirstName.trim() && typed.LastName.trim() && form.formState.touchedFields.LastName
              ? `${typed.FirstName.trim()} ${typed.LastName.trim()}`
              : ''
          }
          onChoose={choose}
        />
      </Section>
      <Stack asChild gap="5">
        <form noValidate onSubmit={form.handleSubmit(save)}>
          <Section title={PARTS.person.title}>
            <PersonFields form={form} />
          </Section>
          <Section title={PARTS.discharge.title}>
            <DischargeFields form={form} />
          </Section>
          <Section title={PARTS.contact.title} description="Called when the patient cannot be reached.">
            <ContactFields form={form} known={chosen?.Contacts} />
          </Section>
          {problem && <Notice status="error">{problem}</Notice>}
          {twin && (
            <Notice status="error">
              {twin.message}{' '}
              <Link asChild textDecoration="underline">
                <RouterLink to={patientPath(twin.id)}>Open that patient</RouterLink>
              </Link>
            </Notice>
          )}
          <Flex gap="2" justify="flex-end">
            <Button asChild variant="outline">
              <RouterLink to="/dischargedpatients">Cancel</RouterLink>
            </Button>
            <Button type="submit" colorPalette="brand" loading={form.formState.isSubmitting}>
              Save
            </Button>
          </Flex>
        </form>
      </Stack>
    </Page>
  );
}
