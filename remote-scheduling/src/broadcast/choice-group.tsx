import { Fieldset } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';

export function ChoiceGroup({
  legend,
  error,
  children,
}: {
  legend: string;
  error?: string;
  children: ReactNode;
}) {
  return (
    <Fieldset.Root invalid={Boolean(error)} spaceY="1.5" minW="0">
      <Fieldset.Legend>{legend}</Fieldset.Legend>
      {children}
      <Fieldset.ErrorText role="alert">{error}</Fieldset.ErrorText>
    </Fieldset.Root>
  );
}
