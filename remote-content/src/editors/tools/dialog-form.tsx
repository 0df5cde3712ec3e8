import { Stack } from '@hearthline/shared-ui';
import type { FormEvent, ReactNode } from 'react';

interface DialogFormProps {
  id: string;
  onSubmit: (event: FormEvent) => unknown;
  children: ReactNode;
}

/** A tool's form. React would pass its submit on, through the portal, to the form that the editor stands in. */
export function DialogForm({ id, onSubmit, children }: DialogFormProps) {
  return (
    <form
      id={id}
      noValidate
      onSubmit={(event) => {
        event.stopPropagation();
        onSubmit(event);
      }}
    >
      <Stack gap="4">{children}</Stack>
    </form>
  );
}
