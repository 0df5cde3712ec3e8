import { blanksIn } from '@hearthline/shared-api/events';
import { SimpleGrid } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { contentOf } from '../values/message-values';
import { TextBox } from './text-box';
import type { FormProps } from './use-message-form';

interface BlanksFieldsProps extends FormProps {
  /** Lays the fields out. It is not called for a message without blanks. */
  frame?: (fields: ReactNode) => ReactNode;
}

/** A field for each of the message's [[blanks]]. */
export function BlanksFields({ form, frame = (fields) => fields }: BlanksFieldsProps) {
  const { values, change, problems } = form;
  const names = blanksIn(contentOf({ ...values, blanks: {} }));
  if (names.length === 0) return null;
  const unfilled = blanksIn(contentOf(values));
  return frame(
    <SimpleGrid minChildWidth="13rem" gap="4">
      {names.map((name) => (
        <TextBox
          key={name}
          label={`Fill in: ${name}`}
          required
          error={problems.blanks && unfilled.includes(name) ? 'This blank must be filled in.' : undefined}
          value={(Object.hasOwn(values.blanks, name) && values.blanks[name]) || ''}
          onChange={(value) => change({ blanks: { ...values.blanks, [name]: value } })}
        />
      ))}
    </SimpleGrid>,
  );
}
