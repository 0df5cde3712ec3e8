import { paginate } from '@hearthline/shared-api';
import * as api from '@hearthline/shared-api/followup';
import { EDIT_QUESTIONS, SEE_QUESTIONS } from '@hearthline/shared-api/followup';
import { route, type Route } from '../../../core/http/route';
import { readItem, readItems, removeItem, saveItems } from './question-items';
import { addList, pageOfLists, readList, removeList, renameList } from './question-lists';

export const questionRoutes: Route[] = [
  route(api.listQuestionLists, SEE_QUESTIONS, ({ tx, query }) => pageOfLists(tx, query)),
  route(api.createQuestionList, EDIT_QUESTIONS, ({ tx, actor, body }) => addList(tx, actor, body.Name)),
  route(api.getQuestionList, SEE_QUESTIONS, ({ tx, params }) => readList(tx, params.id)),
  route(api.renameQuestionList, EDIT_QUESTIONS, ({ tx, actor, params, body }) =>
    renameList(tx, actor, params.id, body.Name),
  ),
  route(api.deleteQuestionList, EDIT_QUESTIONS, ({ tx, actor, params }) => removeList(tx, actor, params.id)),
  route(api.listQuestions, SEE_QUESTIONS, async ({ tx, params, query, request }) => {
    const items = await readItems(tx, params.id);
    for (const { ContentId } of items.filter((item) => !item.VoiceContent))
      request.log.warn({ contentId: ContentId }, 'SurveyQuestionListItem not found in library');
    const { page, perpage } = query;
    return {
      SurveyQuestionContents: items.slice((page - 1) * perpage, page * perpage),
      Pagination: paginate(query, items.length),
    };
  }),
  route(api.addQuestions, EDIT_QUESTIONS, ({ tx, actor, params, body }) =>
    saveItems(tx, actor, params.id, body, true),
  ),
  route(api.updateQuestions, EDIT_QUESTIONS, ({ tx, actor, params, body }) =>
    saveItems(tx, actor, params.id, body, false),
  ),
  route(api.getQuestion, SEE_QUESTIONS, ({ tx, params }) => readItem(tx, params.id, params.contentId)),
  route(api.deleteQuestion, EDIT_QUESTIONS, ({ tx, actor, params }) =>
    removeItem(tx, actor, params.id, params.contentId),
  ),
];
