import { useActiveSession } from '@hearthline/shared-auth';
import {
  Button,
  EmergencyConfirmation,
  Flex,
  Notice,
  Stack,
  toast,
  useConfirm,
  WizardBar,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { ArrowLeft, ArrowRight, Siren } from 'lucide-react';
import { useRef, useState } from 'react';
import { type Problems, problemsOf, stepOf, STEPS } from './event-problems';
import {
  contentOf,
  draftOf,
  type EventSource,
  goesNow,
  isSurvey,
  type Original,
  valuesOf,
} from './event-values';
import { EventForecast } from './review/event-forecast';
import { ExceptionChoices } from './review/exception-choices';
import { ReviewStep } from './review/review-step';
import { useExceptions } from './review/use-exceptions';
import { NO_COMMUNITY_NAME, useLacksCommunityName } from './use-community-name';
import { useEventEditor } from './use-event-editor';
import { WizardSteps } from './wizard-steps';

const REVIEW = STEPS.length;
const LEAD_MS = 5 * 60_000;

interface EventWizardProps {
  source: EventSource;
  original?: Original;
  /** Starts afresh from what is stored now. */
  onReload?: () => void;
}

export function EventWizard({ source, original, onReload }: EventWizardProps) {
  const { info } = useActiveSession();
  const time = useAccountTime();
  const confirm = useConfirm();
  const [initial] = useState(() => {
    const soon = time.at(Date.now() + LEAD_MS);
    const { StartDate = soon.format('YYYY-MM-DD'), SendTime = soon.format('HH:mm') } = source;
    return valuesOf({ ...source, StartDate, SendTime }, info);
  });
  const editor = useEventEditor(initial, original);
  const { values, change, newer, isSaving } = editor;
  const [step, setStep] = useState(0);
  /** The account's time at the last attempt. Nothing is marked as wrong before the first. */
  const [triedAt, setTriedAt] = useState<string>();
  const [isConfirming, setConfirming] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  const lacksCommunityName = useLacksCommunityName(contentOf(values));
  const problems = { ...editor.refused, ...(triedAt && problemsOf(values, triedAt, original)) };
  const hasReview = !isSurvey(values);
  const exceptions = useExceptions(values, original);

  /** For a button that is far down the page, or is about to go. */
  function turnTo(next: number) {
    setStep(next);
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView({ block: 'start' });
  }

  function showAny(found: Problems): boolean {
    const steps = Object.keys(found).map(stepOf);
    if (steps.length === 0) return false;
    turnTo(Math.min(...steps));
    toast.error(['Please check:', ...new Set(Object.values(found))].join('\n• '));
    return true;
  }

  function isReady(): boolean {
    const now = time.at(Date.now()).format('YYYY-MM-DDTHH:mm');
    setTriedAt(now);
    return !showAny(problemsOf(values, now, original));
  }

  async function save() {
    const refused = await editor.save();
    setConfirming(false);
    showAny(refused);
  }

  async function submit() {
    if (!isReady()) return;
    const question = {
      title: 'The community has no name yet',
      message: NO_COMMUNITY_NAME,
      confirmLabel: 'Continue Anyway',
    };
    if (lacksCommunityName && !(await confirm(question))) return;
    if (values.IsEmergency) setConfirming(true);
    else await save();
  }

  const action = goesNow(values) ? 'Send Now' : original ? 'Save Changes' : 'Schedule';

  return (
    <Stack ref={top} gap="5" tabIndex={-1} outline="none" scrollMarginTop="100vh">
      {step === REVIEW && <ExceptionChoices {...{ values, change, exceptions }} />}
      {step === REVIEW ? (
        <ReviewStep values={values} original={original} onStep={turnTo} />
      ) : (
        <WizardSteps {...{ values, change, problems, original, step }} onStep={setStep} />
      )}
      {!hasReview && <ExceptionChoices {...{ values, change, exceptions }} />}

      <WizardBar mdDown={{ '& > button': { w: 'full' } }}>
        {editor.failure && (
          <Notice status="error" flex="1 1 100%">
            {editor.failure}
          </Notice>
        )}
        {newer && (
          <Notice
            status="warning"
            flex="1 1 100%"
            title="Someone has changed this event since you opened it."
          >
            Your changes are still here, and are not saved. Saving them will replace that version.
            <Flex gap="2" mt="2" wrap="wrap">
              <Button size="sm" variant="outline" onClick={editor.keepMine}>
                Keep mine
              </Button>
              <Button size="sm" variant="outline" onClick={onReload}>
                Load theirs
              </Button>
            </Flex>
          </Notice>
        )}
        {step === REVIEW && (
          <Button variant="outline" disabled={isSaving} onClick={() => turnTo(0)}>
            <ArrowLeft aria-hidden /> Back
          </Button>
        )}
        {step < STEPS.length - 1 && (
          <Button variant="outline" onClick={() => turnTo(step + 1)}>
            Next: {STEPS[step + 1]} <ArrowRight aria-hidden />
          </Button>
        )}
        {(step === REVIEW || !hasReview) && <EventForecast values={values} change={change} />}
        {hasReview && step !== REVIEW ? (
          <Button key="review" ms="auto" colorPalette="brand" onClick={() => isReady() && turnTo(REVIEW)}>
            Review
          </Button>
        ) : (
          <Button
            key="save"
            ms="auto"
            colorPalette={values.IsEmergency ? 'red' : 'brand'}
            loading={isSaving}
            disabled={Boolean(newer) || exceptions.isLoading}
            // It takes the place of Review, so the second half of a double click would land on it.
            onClick={({ detail }) => detail < 2 && void submit()}
          >
            {values.IsEmergency && <Siren aria-hidden />}
            {values.IsEmergency ? 'Send as Emergency' : action}
          </Button>
        )}
      </WizardBar>

      {isConfirming && (
        <EmergencyConfirmation
          draft={draftOf(values)}
          isSending={isSaving}
          onConfirm={save}
          onClose={() => setConfirming(false)}
        />
      )}
    </Stack>
  );
}
