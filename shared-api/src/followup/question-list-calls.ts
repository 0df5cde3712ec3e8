import * as v from 'valibot';
import { defineCall } from '../call';
import { MAX_TEXT_LENGTH } from '../events/content';
import { id, oneOf, optionalText, requiredText, sortDirection, wholeNumber } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { hasEmoji } from '../rules/emoji';
import { flaggedBy, RESPONSE_TYPES } from './answers';

export const MAX_QUESTIONS = 50;
export const QUESTION_MERGE_FIELDS = ['FirstName', 'LastName', 'CommunityName'];
export const QUESTION_CONTENT_TYPES = ['Greeting', 'Question', 'Farewell'] as const;

/** What a new list starts with. No patient may be sent these. */
export const DEFAULT_WORDS = {
  Greeting: 'Default Greeting',
  Question: 'Default Question',
  Farewell: 'Default Farewell',
};

export const isDefaultWords = (text: string) => Object.values(DEFAULT_WORDS).includes(text);

export const QuestionListName = v.object({
  Name: requiredText('Name is required', 50, 'Name must not exceed 50 characters'),
});

export const QuestionList = v.object({
  SurveyQuestionListId: v.number(),
  Name: v.string(),
  QuestionCount: v.number(),
  /** By the configuration or a call that has not started, so it cannot be deleted. */
  IsInUse: v.boolean(),
  /** Some of its words are still those that a new list starts with, so it cannot be chosen. */
  HasDefaultWords: v.boolean(),
});
export type QuestionList = v.InferOutput<typeof QuestionList>;

export const QuestionInput = v.pipe(
  v.object({
    /** Needed in a PUT. */
    SurveyQuestionContentId: v.nullish(id('SurveyQuestionContentId')),
    ContentType: v.nullish(oneOf('ContentType', QUESTION_CONTENT_TYPES), 'Question'),
    /** A new question without one goes last. The questions are numbered from 1 again after every change. */
    Ordinal: v.nullish(wholeNumber('Ordinal', 0, 10_000)),
    SMSContent: requiredText(
      'SMS Content is required',
      MAX_TEXT_LENGTH,
      `SMS Content must not exceed ${MAX_TEXT_LENGTH} characters`,
    ),
    VoiceContent: v.pipe(
      optionalText('Voice Content', MAX_TEXT_LENGTH),
      v.check((text) => !hasEmoji(text), 'Content can not include emojis'),
    ),
    /** Voice content of the library, in place of `VoiceContent`. */
    ContentId: v.nullish(id('ContentId'), null),
    ResponseType: v.nullish(oneOf('ResponseType', RESPONSE_TYPES), 'Binary'),
    SurveyContentResponsePattern: optionalText('SurveyContentResponsePattern', 50),
  }),
  v.forward(
    v.check((item) => Boolean(item.VoiceContent || item.ContentId), 'Voice Content is required'),
    ['VoiceContent'],
  ),
  v.forward(
    v.check(
      (item) =>
        item.ContentType !== 'Question' ||
        Boolean(flaggedBy(item.SurveyContentResponsePattern, item.ResponseType)),
      ({ input }) =>
        input.SurveyContentResponsePattern
          ? 'SurveyContentResponsePattern must name the answers that flag, such as No or 1,2, or be None'
          : 'SurveyContentResponsePattern is required',
    ),
    ['SurveyContentResponsePattern'],
  ),
);
export type QuestionInput = v.InferOutput<typeof QuestionInput>;

export const QuestionItem = v.object({
  SurveyQuestionContentId: v.number(),
  SurveyQuestionListId: v.number(),
  Ordinal: v.number(),
  ContentType: v.picklist(QUESTION_CONTENT_TYPES),
  SMSContent: v.string(),
  /** With a `ContentId`, the library's words, or its recording's name. It is empty if that content is gone. */
  VoiceContent: v.string(),
  ContentId: v.nullable(v.number()),
  ResponseType: v.picklist(RESPONSE_TYPES),
  SurveyContentResponsePattern: v.string(),
});
export type QuestionItem = v.InferOutput<typeof QuestionItem>;

const LISTS = '/api/v2/SurveyQuestionList';
const list = { path: `${LISTS}/:id`, params: v.object({ id: id('id') }) };
const items = { ...list, path: `${LISTS}/:id/questions` };
const item = {
  path: `${LISTS}/:id/questions/:contentId`,
  params: v.object({ id: id('id'), contentId: id('contentId') }),
};
const Items = v.pipe(
  v.array(QuestionInput, 'The body must be an array'),
  v.maxLength(MAX_QUESTIONS + 2, `A list can have ${MAX_QUESTIONS} questions`),
);

export const listQuestionLists = defineCall({
  method: 'GET',
  path: LISTS,
  summary: 'A page of question lists. searchValue is a part of the name.',
  query: v.object({
    searchValue: optionalText('searchValue', 200),
    sortField: v.optional(oneOf('sortField', ['Name', 'ID', 'SurveyQuestionListId']), 'Name'),
    sortDirection,
    ...pageQuery(20),
  }),
  response: v.object({ SurveyQuestionLists: v.array(QuestionList), Pagination }),
});

export const createQuestionList = defineCall({
  method: 'POST',
  path: LISTS,
  summary: 'Make a list, with a default greeting, question and farewell.',
  body: QuestionListName,
  response: QuestionList,
});

export const getQuestionList = defineCall({
  ...list,
  method: 'GET',
  summary: 'One list.',
  response: QuestionList,
});
export const renameQuestionList = defineCall({
  ...list,
  method: 'PUT',
  summary: 'Rename a list.',
  body: QuestionListName,
  response: QuestionList,
});
export const deleteQuestionList = defineCall({
  ...list,
  method: 'DELETE',
  summary: 'Delete a list that is not in use.',
});

export const listQuestions = defineCall({
  ...items,
  method: 'GET',
  summary: 'The greeting, the questions in order, and the farewell.',
  query: v.object(pageQuery(100)),
  response: v.object({ SurveyQuestionContents: v.array(QuestionItem), Pagination }),
});

export const addQuestions = defineCall({
  ...items,
  method: 'POST',
  summary: "Add questions. A greeting or a farewell replaces the list's own.",
  body: Items,
  response: v.array(QuestionItem),
});

export const updateQuestions = defineCall({
  ...items,
  method: 'PUT',
  summary: 'Change or reorder items. Calls that have started keep their own copy.',
  body: Items,
  response: v.array(QuestionItem),
});

export const getQuestion = defineCall({
  ...item,
  method: 'GET',
  summary: 'One item.',
  response: QuestionItem,
});
export const deleteQuestion = defineCall({
  ...item,
  method: 'DELETE',
  summary: 'Delete a question. A list keeps at least one.',
});
