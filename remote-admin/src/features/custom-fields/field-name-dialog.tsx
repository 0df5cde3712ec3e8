import { CustomFieldName, getCustomFieldList } from '@hearthline/shared-api/administration';
import { type Send, TextField, useSchemaForm } from '@hearthline/shared-ui';
import * as v from 'valibot';
import { FormDialog } from '../../forms/form-dialog';

interface FieldNameDialogProps {
  /** Undefined for a new field. */
  name?: string;
  otherNames: string[];
  onSave: (name: string, send: Send) => Promise<unknown>;
  onClose: () => void;
}

export function FieldNameDialog({ name, otherNames, onSave, onClose }: FieldNameDialogProps) {
  const isFree = (given: string) => otherNames.every((other) => other.toLowerCase() !== given.toLowerCase());
  const FieldName = v.pipe(CustomFieldName, v.check(isFree, 'There is a field of this name already'));
  const form = useSchemaForm(v.object({ FieldName }), { FieldName: name ?? '' });
  return (
    <FormDialog
      title={name ? `Rename ${name}` : 'New custom field'}
      form={form}
      submitLabel={name ? 'Rename' : 'Add field'}
      onSubmit={(values, send) => onSave(values.FieldName, send)}
      refresh={[getCustomFieldList]}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="FieldName"
        label="Field name"
        hint="Such as Dining Table or Parish."
        maxLength={50}
        required
      />
    </FormDialog>
  );
}
