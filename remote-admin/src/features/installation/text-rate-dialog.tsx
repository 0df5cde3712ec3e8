import { formatPhone } from '@hearthline/shared-api';
import {
  changePhoneNumber,
  getInstallation,
  type Installation,
  type LineChange,
} from '@hearthline/shared-api/administration';
import { type Send, TextField, toast, useSchemaForm } from '@hearthline/shared-ui';
import * as v from 'valibot';
import { FormDialog } from '../../forms/form-dialog';

export type Line = Installation['PhoneNumbers'][number];

const TypedRate = v.object({
  TextsPerSecond: v.pipe(
    v.string(),
    v.transform((typed) => (typed.trim() ? Number(typed) : null)),
    changePhoneNumber.body.entries.TextsPerSecond,
  ),
});

export const describeRate = (own: number | null, byDefault: number) =>
  own === null ? `${byDefault} a second (default)` : `${own} a second`;

interface TextRateDialogProps {
  line: Line;
  byDefault: number;
  onClose: () => void;
}

export function TextRateDialog({ line, byDefault, onClose }: TextRateDialogProps) {
  const form = useSchemaForm(TypedRate, { TextsPerSecond: String(line.TextsPerSecond ?? '') });
  async function save(body: LineChange, send: Send) {
    await send(changePhoneNumber, { params: { number: line.Number }, body });
    toast.success(`${formatPhone(line.Number)} now sends ${describeRate(body.TextsPerSecond, byDefault)}.`);
  }
  return (
    <FormDialog
      title={`Text rate of ${formatPhone(line.Number)}`}
      description="Enter what the carrier allows this number. With more, texts wait at the carrier, where an emergency cannot overtake them."
      form={form}
      submitLabel="Save"
      onSubmit={save}
      refresh={[getInstallation]}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="TextsPerSecond"
        label="Texts a second"
        hint={`Each segment of a long text counts as one. Leave it empty for the default of ${byDefault}.`}
        inputMode="decimal"
      />
    </FormDialog>
  );
}
