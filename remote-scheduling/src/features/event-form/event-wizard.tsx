import {
  goesNow,
  isSurvey,
  MessageForecast,
  MessageSteps,
  NextStepButton,
  type SendFlow,
  SendStatus,
  STEPS,
  useSteps,
} from '@hearthline/shared-messages';
import { Button, Stack, WizardBar } from '@hearthline/shared-ui';
import { ArrowLeft, Siren } from 'lucide-react';
import { ExceptionChoices } from './review/exception-choices';
import { ReviewStep } from './review/review-step';
import { useExceptions } from './review/use-exceptions';
import { GeneralStep } from './steps/general-step';

const REVIEW = STEPS.length;
const CONTENT = REVIEW - 1;

export function EventWizard({ flow, onReload }: { flow: SendFlow; onReload?: () => void }) {
  const { form, isBusy } = flow;
  const { values } = form;
  const steps = useSteps(form, 'Please check:', values.Corrects ? CONTENT : 0);
  const { step, turnTo } = steps;
  const exceptions = useExceptions(form);
  const isLast = step === REVIEW || isSurvey(values);
  const action = goesNow(values) ? 'Send Now' : form.stored ? 'Save Changes' : 'Schedule';

  return (
    <Stack {...steps.frame} gap="5">
      {step !== REVIEW && <MessageSteps form={form} steps={steps} general={<GeneralStep form={form} />} />}
      {isLast && <ExceptionChoices form={form} exceptions={exceptions} />}
      {step === REVIEW && <ReviewStep form={form} onStep={turnTo} />}

      <WizardBar mdDown={{ '& > button': { w: 'full' } }}>
        <SendStatus flow={flow} onReload={onReload} />
        {step === REVIEW && (
          <Button variant="outline" disabled={isBusy} onClick={() => turnTo(0)}>
            <ArrowLeft aria-hidden /> Back
          </Button>
        )}
        <NextStepButton steps={steps} />
        {isLast && <MessageForecast form={form} flex="1 1 16rem" px="2" />}
        {isLast ? (
          <Button
            key="save"
            ms="auto"
            colorPalette={values.IsEmergency ? 'red' : 'brand'}
            loading={isBusy}
            disabled={Boolean(form.newer) || exceptions.isLoading}
            // It takes the place of Review, so the second half of a double click would land on it.
            onClick={({ detail }) => detail < 2 && void flow.submit()}
          >
            {values.IsEmergency && <Siren aria-hidden />}
            {values.IsEmergency ? 'Send as Emergency' : action}
          </Button>
        ) : (
          <Button
            key="review"
            ms="auto"
            colorPalette="brand"
            onClick={() => flow.isReady() && turnTo(REVIEW)}
          >
            Review
          </Button>
        )}
      </WizardBar>
    </Stack>
  );
}
