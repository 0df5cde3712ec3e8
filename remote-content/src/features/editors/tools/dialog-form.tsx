import { Notice, Stack } from '@hearthline/shared-ui';
import type { FormEvent, ReactNode } from 'react';

interface DialogFormProps {
  id: string;
  onSubmit: (event: FormEvent) => unknown;
  /** What must be mended in the message first. */
  problems?: string[];
  children: ReactNode;
}

/** A tool's form. React would pass its submit on, through the portal, to the form that the editor stands in. */
export function DialogForm({ id, onSubmit, problems = [], children }: DialogFormProps) {
  if (problems.length > 0)
    return (
      <Notice status="warning" title="Finish the message first">
        {problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </Notice>
    );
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
