export const QUESTION_LISTS_PATH = '/surveyQuestionLists';
export const questionListPath = (id: number) => `${QUESTION_LISTS_PATH}/${id}`;
