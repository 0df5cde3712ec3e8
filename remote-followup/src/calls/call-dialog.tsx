import {
  createSurveyCall,
  getProgram,
  listQuestionLists,
  type PatientSummary,
  REDIAL_LABELS,
  type SurveyCall,
  updateSurveyCall,
} from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import {
  DateField,
  Dialog,
  DialogButtons,
  SelectField,
  SimpleGrid,
  Stack,
  TimeField,
  toast,
  useSchemaForm,
  useUnsavedChangesGuard,
  useWatch,
  useWrite,
} from '@hearthline/shared-ui';
import { timeIn } from '@hearthline/shared-ui/time';
import { useId, useState } from 'react';
import { questionListOptions } from '../question-list-options';
import { useQuestionsFirst } from './use-questions-first';
import { callPlanIn } from './call-plan';
import { useFacilityTime } from './facility-time';
import { reportConflict } from './report-conflict';

const REDIALS = Object.entries(REDIAL_LABELS).map(([value, label]) => ({ value, label }));
const LEAD_MINUTES = 5;

const planOf = ({ CallType, SendDate, SendTime, RedialStrategy, SurveyQuestionListId }: SurveyCall) => ({
  ...{ CallType, SendDate, SendTime, RedialStrategy },
  SurveyQuestionListId: String(SurveyQuestionListId ?? ''),
});

function newPlan(zone: string): ReturnType<typeof planOf> {
  const soon = timeIn(zone).at(Date.now()).add(LEAD_MINUTES, 'minutes');
  return {
    CallType: 'Auto',
    SendDate: soon.format('YYYY-MM-DD'),
    SendTime: soon.format('HH:mm'),
    RedialStrategy: 'NoRedials',
    SurveyQuestionListId: '',
  };
}

interface CallDialogProps {
  patient: PatientSummary;
  /** Without one, a call is added. */
  call?: SurveyCall;
  onSaved: (call: SurveyCall) => void;
  onClose: () => void;
}

export function CallDialog({ patient, call, onSaved, onClose }: CallDialogProps) {
  const zone = call?.TimeZone ?? patient.TimeZone;
  const when = useFacilityTime();
  const askFirst = useQuestionsFirst();
  const formId = useId();
  const [Version, setVersion] = useState(call?.Version);
  const form = useSchemaForm(callPlanIn(zone), call ? planOf(call) : newPlan(zone));
  const { control, formState } = form;
  const write = useWrite<SurveyCall>({ form, handles: ['stale'] });
  const { confirmLeaving } = useUnsavedChangesGuard(formState.isDirty);
  const type = useWatch({ control, name: 'CallType' });
  const lists = useApi(listQuestionLists, { query: { perpage: 9999 } }).data?.SurveyQuestionLists ?? [];
  const usualId = useApi(getProgram, {}).data?.DefaultSurveyQuestionListIds[type][0];
  const usual = lists.find(({ SurveyQuestionListId }) => SurveyQuestionListId === usualId);

  const close = async () => (await confirmLeaving()) && onClose();
  const submit = form.handleSubmit(async (plan) => {
    const { failure } = await write.run(async (send) => {
      const saved = await (call
        ? send(updateSurveyCall, { params: { id: call.SurveyCallId }, body: { ...plan, Version } })
        : askFirst((Confirmed) =>
            send(createSurveyCall, {
              body: { ...plan, DischargePatientId: patient.DischargePatientId, Confirmed },
            }),
          ));
      toast.success(`The call is set for ${when(saved.SendDateTimeUtc, zone)}.`);
      onSaved(saved);
      onClose();
    });
    const current = failure?.current;
    if (!current) return;
    reportConflict(
      `${plan.CallType} call on ${plan.SendDate} at ${plan.SendTime}, ${REDIAL_LABELS[plan.RedialStrategy]}`,
    );
    form.reset(planOf(current));
    setVersion(current.Version);
    onSaved(current);
  });

  const automatic = `Hearthline ${patient.CommunicationType === 'SMS' ? 'texts' : 'calls'} the patient and records the answers.`;
  return (
    <Dialog
      open
      onClose={close}
      title={call ? 'Edit Survey Event' : 'New Survey Event'}
      description={`For ${patient.FirstName} ${patient.LastName}`}
      footer={
        <DialogButtons onCancel={close} type="submit" form={formId} loading={write.isBusy}>
          Save
        </DialogButtons>
      }
    >
      <form
        id={formId}
        noValidate
        onSubmit={(event) => {
          // React would carry it through the portal, to a form of the page.
          event.stopPropagation();
          void submit(event);
        }}
      >
        <Stack gap="4">
          <SelectField
            control={control}
            name="CallType"
            label="Call Type"
            options={['Auto', 'Manual']}
            hint={type === 'Auto' ? automatic : 'A nurse calls, with a script and a form for the answers.'}
          />
          <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
            <DateField control={control} name="SendDate" label="Send Date" required singleMonth />
            <TimeField
              control={control}
              name="SendTime"
              label="Send Time"
              required
              hint={`The facility’s time (${timeIn(zone)
                .at(formState.defaultValues?.SendDate ?? '')
                .format('z')})`}
            />
          </SimpleGrid>
          <SelectField
            control={control}
            name="SurveyQuestionListId"
            label="Survey Question List"
            options={[
              ...(call ? [] : [{ value: '', label: usual ? `Default: ${usual.Name}` : 'Default' }]),
              ...questionListOptions(lists),
            ]}
          />
          {type === 'Auto' && (
            <SelectField
              control={control}
              name="RedialStrategy"
              label="Redial Strategy"
              options={REDIALS}
              hint="When to try again if nobody answers."
            />
          )}
        </Stack>
      </form>
    </Dialog>
  );
}
