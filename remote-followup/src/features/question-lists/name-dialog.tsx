import {
  createQuestionList,
  listQuestionLists,
  type QuestionList,
  QuestionListName,
  renameQuestionList,
} from '@hearthline/shared-api';
import { callApi, useRefresh } from '@hearthline/shared-auth';
import {
  Dialog,
  DialogButtons,
  newIdempotencyKey,
  showServerErrors,
  TextField,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { useId, useState } from 'react';

interface NameDialogProps {
  /** Without one, a list is made. */
  list?: QuestionList;
  onSaved: (list: QuestionList) => void;
  onClose: () => void;
}

export function NameDialog({ list, onSaved, onClose }: NameDialogProps) {
  const id = useId();
  const refresh = useRefresh();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm(QuestionListName, { Name: list?.Name ?? '' });
  const save = form.handleSubmit(async (body) => {
    try {
      const saved = list
        ? await callApi(renameQuestionList, { params: { id: list.SurveyQuestionListId }, body })
        : await callApi(createQuestionList, { body, idempotencyKey });
      toast.success(
        list ? 'Survey Question List successfully updated!' : 'Survey Question List successfully created!',
      );
      void refresh(listQuestionLists);
      onSaved(saved);
    } catch (error) {
      showServerErrors(form, error);
    }
  });

  return (
    <Dialog
      open
      onClose={onClose}
      title={list ? 'Edit Survey Question List' : 'New Survey Question List'}
      footer={
        <DialogButtons onCancel={onClose} type="submit" form={id} loading={form.formState.isSubmitting}>
          Save
        </DialogButtons>
      }
    >
      <form id={id} onSubmit={save} noValidate>
        <TextField control={form.control} name="Name" label="Name" maxLength={50} required />
      </form>
    </Dialog>
  );
}
