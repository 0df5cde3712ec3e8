import {
  createQuestionList,
  listQuestionLists,
  type QuestionList,
  QuestionListName,
  renameQuestionList,
} from '@hearthline/shared-api/followup';
import { Dialog, DialogButtons, TextField, toast, useSchemaForm, useWrite } from '@hearthline/shared-ui';
import { useId } from 'react';

interface NameDialogProps {
  /** Without one, a list is made. */
  list?: QuestionList;
  onSaved: (list: QuestionList) => void;
  onClose: () => void;
}

export function NameDialog({ list, onSaved, onClose }: NameDialogProps) {
  const id = useId();
  const form = useSchemaForm(QuestionListName, { Name: list?.Name ?? '' });
  const write = useWrite({ form, refresh: [listQuestionLists] });
  const save = form.handleSubmit((body) =>
    write.run(async (send) => {
      const saved = list
        ? await send(renameQuestionList, { params: { id: list.SurveyQuestionListId }, body })
        : await send(createQuestionList, { body });
      toast.success(
        list ? 'Survey Question List successfully updated!' : 'Survey Question List successfully created!',
      );
      onSaved(saved);
    }),
  );

  return (
    <Dialog
      open
      onClose={onClose}
      title={list ? 'Edit Survey Question List' : 'New Survey Question List'}
      footer={
        <DialogButtons onCancel={onClose} type="submit" form={id} loading={write.isBusy}>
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
