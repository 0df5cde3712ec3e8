import { Center, Tabs, VisuallyHidden } from '@hearthline/shared-ui';
import { stepOf, STEPS } from './event-problems';
import type { StepProps } from './event-values';
import { ContentStep } from './steps/content-step';
import { GeneralStep } from './steps/general-step';
import { RecipientsStep } from './steps/recipients-step';

/** The three steps, which may be taken in any order. */
export function WizardSteps({
  step,
  onStep,
  ...props
}: StepProps & { step: number; onStep: (step: number) => void }) {
  return (
    <Tabs.Root value={String(step)} onValueChange={({ value }) => onStep(Number(value))} lazyMount>
      <Tabs.List>
        {STEPS.map((name, at) => {
          const hasProblem = Object.keys(props.problems).some((path) => stepOf(path) === at);
          return (
            <Tabs.Trigger
              key={name}
              value={String(at)}
              h="auto"
              py="2"
              mdDown={{ flex: '1', flexDirection: 'column', gap: '1', px: '1' }}
            >
              <Center
                aria-hidden
                boxSize="6"
                borderRadius="full"
                textStyle="xs"
                bg={hasProblem ? 'red.700' : at === step ? 'brand.solid' : 'bg.emphasized'}
                color={hasProblem || at === step ? 'white' : 'fg'}
              >
                {hasProblem ? '!' : at + 1}
              </Center>
              {name}
              {hasProblem && <VisuallyHidden>, needs attention</VisuallyHidden>}
            </Tabs.Trigger>
          );
        })}
      </Tabs.List>
      {[GeneralStep, RecipientsStep, ContentStep].map((Step, at) => (
        <Tabs.Content key={at} value={String(at)}>
          <Step {...props} />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
