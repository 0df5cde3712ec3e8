import { paginate } from '@hearthline/shared-api';
import { DEFAULT_WORDS, type listQuestionLists, type QuestionList } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import type * as v from 'valibot';
import { withPatientsVisible } from '../../../core/database/database';
import { naturalOrder } from '../../../core/database/natural-order';
import { foldText } from '../../../core/fold-text';
import { badRequest, conflict, notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { listsUsedBy, readProgram } from '../program/read-program';
import { insertList } from './insert-list';
import type { AccountTx } from '../tables';

async function readLists(tx: AccountTx, id?: number): Promise<QuestionList[]> {
  const configured = listsUsedBy((await readProgram(tx)).settings);
  return tx
    .selectFrom('question_list')
    .select(['id as SurveyQuestionListId', 'name as Name'])
    .select([
      sql<number>`(select count(*) from question_item where list_id = question_list.id and content_type = 'Question')`.as(
        'QuestionCount',
      ),
      sql<boolean>`(id = any(${configured}::integer[]) or id in (
        select list_id from survey_call where started_at is null and telephony_status = 'Incomplete' and list_id is not null
      ))`.as('IsInUse'),
      sql<boolean>`exists (
        select from question_item where list_id = question_list.id and array[sms, voice] && ${Object.values(DEFAULT_WORDS)}::text[]
      )`.as('HasDefaultWords'),
    ])
    .$if(id !== undefined, (all) => all.where('id', '=', id ?? 0))
    .orderBy(naturalOrder('name'))
    .orderBy('id')
    .execute();
}

/** It cannot be deleted until the transaction ends. */
export async function readList(tx: AccountTx, id: number): Promise<QuestionList> {
  await tx.selectFrom('question_list').select('id').where('id', '=', id).forKeyShare().execute();
  const [list] = await readLists(tx, id);
  if (!list) throw notFound(`Survey question list ${id}`);
  return list;
}

/** For a list that is being chosen. One that is in use may be written for one channel only, and each call checks its own. */
export function assertWritten({ Name, HasDefaultWords, IsInUse }: QuestionList): void {
  if (HasDefaultWords && !IsInUse)
    throw badRequest(
      `"${Name}" cannot be used until its words are written. It still has a default greeting, question or farewell.`,
      'SurveyQuestionListId',
    );
}

export async function pageOfLists(tx: AccountTx, query: v.InferOutput<typeof listQuestionLists.query>) {
  const { searchValue, sortField, sortDirection, page, perpage } = query;
  const lists = (await readLists(tx)).filter(({ Name }) => foldText(Name).includes(foldText(searchValue)));
  if (sortField !== 'Name') lists.sort((one, other) => one.SurveyQuestionListId - other.SurveyQuestionListId);
  if (sortDirection === 'desc') lists.reverse();
  return {
    SurveyQuestionLists: lists.slice((page - 1) * perpage, page * perpage),
    Pagination: paginate(query, lists.length),
  };
}

export async function addList(tx: AccountTx, actor: AuditActor, name: string): Promise<QuestionList> {
  const id = await insertList(tx, name, {
    greeting: DEFAULT_WORDS.Greeting,
    questions: [[DEFAULT_WORDS.Question, 'Binary', 'None']],
    farewell: DEFAULT_WORDS.Farewell,
  });
  await recordAudit(tx, actor, { action: 'questionList.created', subject: id, details: { name } });
  return readList(tx, id);
}

export async function renameList(tx: AccountTx, actor: AuditActor, id: number, name: string) {
  await tx.updateTable('question_list').set({ name }).where('id', '=', id).execute();
  await recordAudit(tx, actor, { action: 'questionList.renamed', subject: id, details: { name } });
  return readList(tx, id);
}

export async function removeList(tx: AccountTx, actor: AuditActor, id: number): Promise<void> {
  await tx.selectFrom('question_list').select('id').where('id', '=', id).forUpdate().execute();
  const { Name: name, IsInUse } = await withPatientsVisible(tx, () => readList(tx, id));
  if (IsInUse)
    throw conflict(`"${name}" is used by the configuration or by an upcoming call, so it cannot be deleted.`);
  await tx.deleteFrom('question_list').where('id', '=', id).execute();
  await recordAudit(tx, actor, { action: 'questionList.deleted', subject: id, details: { name } });
}
