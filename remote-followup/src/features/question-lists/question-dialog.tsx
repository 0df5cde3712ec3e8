import { MAX_TEXT_LENGTH } from '@hearthline/shared-api/events';
import {
  addQuestions,
  QUESTION_MERGE_FIELDS,
  type QuestionItem,
  updateQuestions,
} from '@hearthline/shared-api/followup';
import {
  Dialog,
  DialogButtons,
  Stack,
  TextareaField,
  toast,
  useSchemaForm,
  useUnsavedChangesGuard,
  useWrite,
} from '@hearthline/shared-ui';
import { useId } from 'react';
import { AnswerFields } from './answer-fields';
import { QuestionSchema, valuesOf } from './question-values';
import { VoiceFields } from './voice-fields';

interface QuestionDialogProps {
  listId: number;
  /** Without one, a question is added. */
  item?: QuestionItem;
  refresh: () => Promise<unknown>;
  onClose: () => void;
}

const MERGE_HINT = `Text and voice may use ${QUESTION_MERGE_FIELDS.map((name) => `$$${name}$$`).join(', ')}.`;

export function QuestionDialog({ listId, item, refresh, onClose }: QuestionDialogProps) {
  const id = useId();
  const form = useSchemaForm(QuestionSchema, valuesOf(item));
  const { confirmLeaving } = useUnsavedChangesGuard(form.formState.isDirty);
  const close = async () => (await confirmLeaving()) && onClose();
  const write = useWrite({ form });

  const save = form.handleSubmit(async (values) => {
    const input = {
      params: { id: listId },
      body: [{ ...values, SurveyQuestionContentId: item?.SurveyQuestionContentId }],
    };
    const { isDone } = await write.run((send) => send(item ? updateQuestions : addQuestions, input));
    if (!isDone) return;
    await refresh();
    toast.success(item ? 'Question successfully updated' : 'Question successfully created');
    onClose();
  });

  return (
    <Dialog
      open
      size="lg"
      onClose={close}
      title={item ? `Edit ${item.ContentType}` : 'New Question'}
      footer={
        <DialogButtons onCancel={close} type="submit" form={id} loading={form.formState.isSubmitting}>
          Save
        </DialogButtons>
      }
    >
      <form id={id} onSubmit={save} noValidate>
        <Stack gap="4">
          <TextareaField
            control={form.control}
            name="SMSContent"
            label="SMS Content"
            rows={3}
            maxLength={MAX_TEXT_LENGTH}
            hint={MERGE_HINT}
            required
          />
          <VoiceFields form={form} item={item} />
          {(!item || item.ContentType === 'Question') && <AnswerFields form={form} />}
        </Stack>
      </form>
    </Dialog>
  );
}
