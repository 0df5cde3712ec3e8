import type { Call } from '@hearthline/shared-api';
import {
  Dialog,
  DialogButtons,
  type Send,
  Stack,
  type UseFormReturn,
  useUnsavedChangesGuard,
  useWrite,
} from '@hearthline/shared-ui';
import { type ReactNode, useId } from 'react';

interface FormDialogProps<Values extends object, Output> {
  title: string;
  description?: string;
  form: UseFormReturn<Values, unknown, Output>;
  submitLabel: string;
  /** The dialog closes when it resolves. A refusal is shown, and what was typed stays. */
  onSubmit: (values: Output, send: Send) => Promise<unknown>;
  /** What shows the values. */
  refresh: Call[];
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Values extends object, Output>(props: FormDialogProps<Values, Output>) {
  const { title, description, form, submitLabel, onSubmit, refresh, onClose, children } = props;
  const formId = useId();
  const { isDirty } = form.formState;
  const write = useWrite({ form, refresh });
  const { confirmLeaving } = useUnsavedChangesGuard(isDirty);
  const cancel = async () => (await confirmLeaving()) && onClose();
  const submit = form.handleSubmit((values) => write.run((send) => onSubmit(values, send).then(onClose)));
  return (
    <Dialog
      open
      onClose={cancel}
      title={title}
      description={description}
      footer={
        <DialogButtons onCancel={cancel} type="submit" form={formId} loading={write.isBusy}>
          {submitLabel}
        </DialogButtons>
      }
    >
      <form id={formId} onSubmit={submit} noValidate>
        <Stack gap="4" pb="2">
          {children}
        </Stack>
      </form>
    </Dialog>
  );
}
