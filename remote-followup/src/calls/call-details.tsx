import {
  CHANGE_PATIENTS,
  deleteSurveyCall,
  type PatientSummary,
  REDIAL_LABELS,
  type SurveyCall,
} from '@hearthline/shared-api/followup';
import { useGate } from '@hearthline/shared-auth';
import {
  Button,
  FieldFrame,
  Flex,
  Notice,
  Stack,
  Text,
  Textarea,
  toast,
  useConfirm,
  useWrite,
} from '@hearthline/shared-ui';
import { Check, Pencil, PhoneOff, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { CallDialog } from './call-dialog';
import { CallScript } from './call-script';
import { useFacilityTime } from './facility-time';
import { PatientTexts } from './patient-texts';
import type { CallWork } from './use-call-work';
import { WhoToCall } from './who-to-call';

function Facts({ call }: { call: SurveyCall }) {
  const when = useFacilityTime();
  const facts = [
    call.SurveyQuestionListName && `Questions: ${call.SurveyQuestionListName}`,
    call.CallType === 'Auto' && `Redial: ${REDIAL_LABELS[call.RedialStrategy]}`,
    call.TransactionCount > 0 && `Attempts: ${call.TransactionCount}`,
    call.NextAttemptUtc && `Next attempt: ${when(call.NextAttemptUtc, call.TimeZone)}`,
    call.ReviewedDateUtc && `Reviewed by ${call.ReviewedBy} on ${when(call.ReviewedDateUtc, call.TimeZone)}`,
  ];
  return (
    <Text textStyle="sm" color="fg.muted">
      {facts.filter(Boolean).join(' · ')}
    </Text>
  );
}

interface CallDetailsProps {
  patient: PatientSummary;
  work: CallWork;
  /** After a change of plan or a deletion. Other saves are reported by `work`. */
  onChanged: () => void;
}

/** One call, with all that can be done to it in its state. */
export function CallDetails({ patient, work, onChanged }: CallDetailsProps) {
  const { call, save, isSaving } = work;
  const removal = useWrite();
  const mayChange = useGate(CHANGE_PATIENTS);
  const confirm = useConfirm();
  const [isEditing, setEditing] = useState(false);
  const isOpen = call.TelephonyStatus === 'Incomplete';
  const isByHand = isOpen && call.CallType === 'Manual';
  const comments = work.valueOf('comments');

  async function complete() {
    const total = call.SurveyCallContent.length;
    const left = call.SurveyCallContent.filter(({ ContentId }) => !work.valueOf(ContentId)).length;
    const message =
      left === total
        ? 'No question has an answer, so it will be recorded as a missed call.'
        : `With ${left} of ${total} questions open, it will be recorded as partly answered.`;
    if (
      left === 0 ||
      (await confirm({ title: 'Complete this call?', message, confirmLabel: 'Complete Call' }))
    )
      await save({ TelephonyStatus: 'Complete' }, 'The call is complete.');
  }

  async function cancel() {
    const question = {
      title: 'Cancel this call?',
      message: 'It stays on record, and nobody is called or texted for it again.',
      confirmLabel: 'Cancel Call',
      cancelLabel: 'Keep Call',
      destructive: true,
    };
    if (await confirm(question)) await save({ TelephonyStatus: 'Cancelled' }, 'The call is cancelled.');
  }

  async function remove() {
    const question = {
      title: 'Delete this call?',
      message: 'It will not be made, and its comments are deleted with it.',
      confirmLabel: 'Delete',
      destructive: true,
    };
    if (!(await confirm(question))) return;
    const { isDone } = await removal.run((send) =>
      send(deleteSurveyCall, { params: { id: call.SurveyCallId } }),
    );
    if (isDone) toast.success('The call is deleted.');
    onChanged();
  }

  return (
    <Stack gap="3">
      <Facts call={call} />
      {call.Problem && <Notice status={isOpen ? 'warning' : 'info'}>{call.Problem}</Notice>}
      {call.Reasons.includes('Text') && <PatientTexts key={call.Version} call={call} />}
      {(isByHand || call.ReviewRequired) && <WhoToCall patient={patient} />}
      {(isOpen || call.HasStarted) && <CallScript work={work} isForm={isByHand && mayChange} />}
      {mayChange ? (
        <>
          <FieldFrame
            label="Comments"
            counter={comments.length > 3500 ? { length: comments.length, max: 4000 } : undefined}
          >
            {(aria) => (
              <Textarea
                {...aria}
                rows={2}
                value={comments}
                onChange={({ target }) => work.change('comments', target.value)}
              />
            )}
          </FieldFrame>
          <Flex gap="2" wrap="wrap">
            {isByHand && (
              <Button size="sm" disabled={isSaving} onClick={complete}>
                <Check aria-hidden /> Complete Call
              </Button>
            )}
            {call.ReviewRequired && !isByHand && (
              <Button
                size="sm"
                disabled={isSaving}
                onClick={() =>
                  save(
                    { TaskStatus: 'Complete' },
                    `The call to ${patient.FirstName} ${patient.LastName} is reviewed.`,
                  )
                }
              >
                <Check aria-hidden /> Review
              </Button>
            )}
            <Button
              size="sm"
              variant="outline"
              me="auto"
              disabled={isSaving || !work.hasChanges}
              onClick={() => save({}, 'The call is saved.')}
            >
              {isByHand ? 'Save for Later' : 'Save Comments'}
            </Button>
            {isOpen && !call.HasStarted && (
              <Button size="sm" variant="ghost" onClick={() => setEditing(true)}>
                <Pencil aria-hidden /> Edit Call
              </Button>
            )}
            {isOpen && (
              <Button size="sm" variant="ghost" disabled={isSaving} onClick={cancel}>
                <PhoneOff aria-hidden /> Cancel Call
              </Button>
            )}
            {isOpen && !call.HasStarted && (
              <Button size="sm" variant="ghost" onClick={remove}>
                <Trash2 aria-hidden /> Delete Call
              </Button>
            )}
          </Flex>
        </>
      ) : (
        comments && (
          <Text textStyle="sm" whiteSpace="pre-line" overflowWrap="anywhere">
            <b>Comments:</b> {comments}
          </Text>
        )
      )}
      {isEditing && (
        <CallDialog patient={patient} call={call} onSaved={onChanged} onClose={() => setEditing(false)} />
      )}
    </Stack>
  );
}
