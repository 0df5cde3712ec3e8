import { Dialog, DialogButtons, Notice } from '@hearthline/shared-ui';
import { type ComponentProps, type FormEvent, useId } from 'react';
import { DialogForm } from './dialog-form';

interface MessageDialogProps extends Omit<ComponentProps<typeof Dialog>, 'footer'> {
  /** What must be mended in the message first. */
  problems: string[];
  onSubmit: (event: FormEvent) => unknown;
  isSubmitting: boolean;
  submitLabel: string;
  submittingLabel: string;
}

/** A form that does something with the message, once that is finished. */
export function MessageDialog(props: MessageDialogProps) {
  const { problems, onSubmit, isSubmitting, submitLabel, submittingLabel, children, ...dialog } = props;
  const id = useId();
  return (
    <Dialog
      {...dialog}
      footer={
        <DialogButtons
          onCancel={dialog.onClose}
          type="submit"
          form={id}
          disabled={problems.length > 0}
          loading={isSubmitting}
          loadingText={submittingLabel}
        >
          {submitLabel}
        </DialogButtons>
      }
    >
      {problems.length > 0 ? (
        <Notice status="warning" title="Finish the message first">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Notice>
      ) : (
        <DialogForm id={id} onSubmit={onSubmit}>
          {children}
        </DialogForm>
      )}
    </Dialog>
  );
}
