import { WizardTabs } from '@hearthline/shared-ui';
import { stepOf, STEPS } from './event-problems';
import type { StepProps } from './event-values';
import { ContentStep } from './steps/content-step';
import { GeneralStep } from './steps/general-step';
import { RecipientsStep } from './steps/recipients-step';

export function WizardSteps({
  step,
  onStep,
  ...props
}: StepProps & { step: number; onStep: (step: number) => void }) {
  return (
    <WizardTabs
      names={STEPS}
      step={step}
      onStep={onStep}
      withProblems={Object.keys(props.problems).map(stepOf)}
    >
      <GeneralStep {...props} />
      <RecipientsStep {...props} />
      <ContentStep {...props} />
    </WizardTabs>
  );
}
