import { Center, Tabs, VisuallyHidden } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface WizardTabsProps {
  names: readonly string[];
  step: number;
  onStep: (step: number) => void;
  /** The steps that need attention. */
  withProblems: number[];
  /** One for each name. */
  children: ReactNode[];
}

/** Numbered steps, which may be taken in any order. */
export function WizardTabs({ names, step, onStep, withProblems, children }: WizardTabsProps) {
  return (
    <Tabs.Root value={String(step)} onValueChange={({ value }) => onStep(Number(value))} lazyMount>
      <Tabs.List>
        {names.map((name, at) => {
          const hasProblem = withProblems.includes(at);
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
      {/* A Next button far down the page changes the step too. */}
      <VisuallyHidden aria-live="polite">{`Step ${step + 1} of ${names.length}: ${names[step]}`}</VisuallyHidden>
      {children.map((content, at) => (
        <Tabs.Content key={at} value={String(at)}>
          {content}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
