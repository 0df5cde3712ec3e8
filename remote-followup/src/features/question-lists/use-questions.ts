import { listQuestions, type QuestionItem, updateQuestions } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import { type Send, useWrite } from '@hearthline/shared-ui';
import { useRef, useState } from 'react';

const isQuestion = ({ ContentType }: QuestionItem) => ContentType === 'Question';

function inOrder(questions: QuestionItem[], ids: number[]) {
  const placeOf = ({ SurveyQuestionContentId: id }: QuestionItem) =>
    ids.includes(id) ? ids.indexOf(id) : ids.length;
  return [...questions].sort((one, other) => placeOf(one) - placeOf(other));
}

/** A list's items. A new order shows at once, and the old one comes back if it cannot be saved. */
export function useQuestions(id: number) {
  const input = { params: { id } };
  const load = useApi(listQuestions, input);
  const [unsavedOrder, setUnsavedOrder] = useState<number[]>();
  const write = useWrite({ refresh: [listQuestions] });
  const saving = useRef(Promise.resolve());
  const items = load.data?.SurveyQuestionContents ?? [];

  async function saveOrder(ids: number[], send: Send) {
    // The call takes whole questions, so stale ones would undo a colleague's edits.
    const fresh = await send(listQuestions, input);
    const body = inOrder(fresh.SurveyQuestionContents.filter(isQuestion), ids).map((question, at) => ({
      ...question,
      Ordinal: at + 1,
    }));
    await send(updateQuestions, { ...input, body });
  }

  function reorder(questions: QuestionItem[]) {
    const ids = questions.map(({ SurveyQuestionContentId }) => SurveyQuestionContentId);
    setUnsavedOrder(ids);
    // One at a time, so that the last move is the one that stays.
    saving.current = saving.current
      .then(() => write.run((send) => saveOrder(ids, send)))
      .then(() => setUnsavedOrder((latest) => (latest === ids ? undefined : latest)));
  }

  return {
    load,
    greeting: items.find(({ ContentType }) => ContentType === 'Greeting'),
    questions: inOrder(items.filter(isQuestion), unsavedOrder ?? []),
    farewell: items.find(({ ContentType }) => ContentType === 'Farewell'),
    isSavingOrder: Boolean(unsavedOrder),
    reorder,
  };
}
