import type { QuestionList } from '@hearthline/shared-api/followup';

/** For a picker. A list whose words are not written is shown, with the reason that it cannot be chosen. */
export const questionListOptions = (lists: QuestionList[]) =>
  lists.map(({ SurveyQuestionListId, Name, HasDefaultWords, IsInUse }) => ({
    value: String(SurveyQuestionListId),
    label: HasDefaultWords ? `${Name} (words not written yet)` : Name,
    disabled: HasDefaultWords && !IsInUse,
  }));
