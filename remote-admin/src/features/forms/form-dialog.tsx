import {
  Dialog,
  DialogButtons,
  showServerErrors,
  Stack,
  type UseFormReturn,
  useUnsavedChangesGuard,
} from '@hearthline/shared-ui';
import { type ReactNode, useId } from 'react';

interface FormDialogProps<Values extends object, Output> {
  title: string;
  description?: string;
  form: UseFormReturn<Values, unknown, Output>;
  submitLabel: string;
  /** The dialog closes when it resolves. A refusal is shown, and what was typed stays. */
  onSubmit: (values: Output) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Values extends object, Output>(props: FormDialogProps<Values, Output>) {
  const { title, description, form, submitLabel, onSubmit, onClose, children } = props;
  const formId = useId();
  const { isDirty, isSubmitting } = form.formState;
  const { confirmLeaving } = useUnsavedChangesGuard(isDirty);
  const cancel = async () => (await confirmLeaving()) && onClose();
  const submit = form.handleSubmit((values) =>
    onSubmit(values).then(onClose, (error) => showServerErrors(form, error)),
  );
  return (
    <Dialog
      open
      onClose={cancel}
      title={title}
      description={description}
      footer={
        <DialogButtons onCancel={cancel} type="submit" form={formId} loading={isSubmitting}>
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
