import { Button, chakra, WizardTabs } from '@hearthline/shared-ui';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ContentFields } from './content-fields';
import { RecipientsField } from './recipients-field';
import type { FormProps } from './use-message-form';
import { stepOf, STEPS, type Steps } from './use-steps';

interface MessageStepsProps extends FormProps {
  steps: Steps;
  /** The first step. */
  general: ReactNode;
  /** In place of the recipient picker. */
  recipients?: ReactNode;
}

export function MessageSteps({ form, steps, general, recipients }: MessageStepsProps) {
  const withProblems = Object.keys(form.problems).map(stepOf);
  return (
    <WizardTabs names={STEPS} step={steps.step} onStep={steps.setStep} withProblems={withProblems}>
      <chakra.fieldset minW="0" disabled={form.isReadOnly}>
        {general}
      </chakra.fieldset>
      <chakra.fieldset minW="0" disabled={form.isReadOnly}>
        {recipients || (
          <chakra.div layerStyle="surface" p={{ base: '3', md: '5' }}>
            <RecipientsField form={form} />
          </chakra.div>
        )}
      </chakra.fieldset>
      <ContentFields form={form} />
    </WizardTabs>
  );
}

export function NextStepButton({ steps: { step, turnTo } }: { steps: Steps }) {
  if (step >= STEPS.length - 1) return null;
  return (
    <Button variant="outline" mdDown={{ w: 'full' }} onClick={() => turnTo(step + 1)}>
      Next: {STEPS[step + 1]} <ArrowRight aria-hidden />
    </Button>
  );
}
