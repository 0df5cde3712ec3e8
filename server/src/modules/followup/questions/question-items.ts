import { fillMergeFields, mergeFieldsIn } from '@hearthline/shared-api';
import {
  flaggedBy,
  MAX_QUESTIONS,
  patternOf,
  QUESTION_MERGE_FIELDS,
  type QuestionInput,
  type QuestionItem,
} from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { badRequest, notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { type MessageContent, messageOf } from '../../content';
import type { AccountTx, Script, StoredPatient, Words } from '../tables';
import { readList } from './question-lists';

const LAST_PLACE = 10_000;

/** Greeting, questions and farewell in order, each with the library's voice content if it names one. */
async function readRows(tx: AccountTx, listId: number) {
  const rows = await tx
    .selectFrom('question_item')
    .selectAll()
    .select(
      sql<MessageContent | null>`(select content from published.library_content where id = content_id)`.as(
        'library',
      ),
    )
    .where('list_id', '=', listId)
    .orderBy(sql`array_position(array['Greeting', 'Question', 'Farewell'], content_type), ordinal, id`)
    .execute();
  return rows.map(({ library, ...row }) => ({
    ...row,
    library: library ? messageOf(library).voice : undefined,
  }));
}

export async function readItems(tx: AccountTx, listId: number): Promise<QuestionItem[]> {
  await readList(tx, listId);
  return (await readRows(tx, listId)).map((row) => ({
    SurveyQuestionContentId: row.id,
    SurveyQuestionListId: listId,
    Ordinal: row.ordinal,
    ContentType: row.content_type,
    SMSContent: row.sms,
    VoiceContent: row.content_id ? (row.library?.text ?? '') : row.voice,
    ContentId: row.content_id,
    ResponseType: row.response_type,
    SurveyContentResponsePattern: row.pattern,
  }));
}

export async function readItem(tx: AccountTx, listId: number, id: number): Promise<QuestionItem> {
  const item = (await readItems(tx, listId)).find((one) => one.SurveyQuestionContentId === id);
  if (!item) throw notFound(`Question ${id}`);
  return item;
}

/** A list as it is now, worded for one patient. Where library content is gone, the text is read aloud. */
export async function scriptFor(
  tx: AccountTx,
  listId: number,
  patient: Pick<StoredPatient, 'first_name' | 'last_name'>,
  community: string,
): Promise<Script> {
  const rows = await readRows(tx, listId);
  const known = { FirstName: patient.first_name, LastName: patient.last_name, CommunityName: community };
  const fill = (text: string) =>
    fillMergeFields(text, { ...Object.fromEntries(mergeFieldsIn(text).map((name) => [name, ''])), ...known });
  const wordsOf = (row?: (typeof rows)[number]): Words => {
    const { sms = '', voice = '', library } = row ?? {};
    const spoken = library && !library.recordingId ? library.text : voice || sms;
    return { sms: fill(sms), voice: fill(spoken), recordingId: library?.recordingId };
  };
  const { name } = await tx
    .selectFrom('question_list')
    .select('name')
    .where('id', '=', listId)
    .executeTakeFirstOrThrow();
  return {
    name,
    greeting: wordsOf(rows.find(({ content_type }) => content_type === 'Greeting')),
    questions: rows
      .filter(({ content_type }) => content_type === 'Question')
      .map((row) => ({
        ...wordsOf(row),
        id: row.id,
        type: row.response_type,
        flags: flaggedBy(row.pattern, row.response_type) ?? [],
      })),
    farewell: wordsOf(rows.find(({ content_type }) => content_type === 'Farewell')),
  };
}

async function columnsOf(tx: AccountTx, item: QuestionInput, before?: QuestionItem) {
  const { ContentId: content_id, ResponseType: response_type } = item;
  for (const field of content_id ? (['SMSContent'] as const) : (['SMSContent', 'VoiceContent'] as const)) {
    const unknown = mergeFieldsIn(item[field]).find((name) => !QUESTION_MERGE_FIELDS.includes(name));
    if (unknown)
      throw badRequest(
        `$$${unknown}$$ is not a merge field of a question. Use one of ${QUESTION_MERGE_FIELDS.join(', ')}.`,
        field,
      );
  }
  if (content_id && content_id !== before?.ContentId) {
    const found = await tx
      .selectFrom('published.library_content')
      .select('id')
      .where('id', '=', content_id)
      .where('channel', '=', 'Voice')
      .executeTakeFirst();
    if (!found) throw notFound(`Voice content ${content_id}`);
  }
  const flagged = flaggedBy(item.SurveyContentResponsePattern, response_type);
  const isQuestion = (before ?? item).ContentType === 'Question';
  if (isQuestion && !flagged)
    throw badRequest('SurveyContentResponsePattern is required', 'SurveyContentResponsePattern');
  return {
    sms: item.SMSContent,
    voice: content_id ? '' : item.VoiceContent,
    content_id: content_id || null,
    response_type,
    pattern: isQuestion ? patternOf(flagged ?? []) : '',
    ordinal: isQuestion ? (item.Ordinal ?? before?.Ordinal ?? LAST_PLACE) : 0,
  };
}

async function lockList(tx: AccountTx, listId: number): Promise<QuestionItem[]> {
  await tx.selectFrom('question_list').select('id').where('id', '=', listId).forNoKeyUpdate().execute();
  return readItems(tx, listId);
}

/** The questions that were just placed get the places that they claim, and the others close up around them. */
async function renumber(tx: AccountTx, actor: AuditActor, listId: number, placed: number[]) {
  const questions = (await readRows(tx, listId)).filter(({ content_type }) => content_type === 'Question');
  const order = questions.map(({ id }) => id).filter((id) => !placed.includes(id));
  for (const { id, ordinal } of questions)
    if (placed.includes(id)) order.splice(Math.max(ordinal - 1, 0), 0, id);
  await sql`update question_item set ordinal = array_position(${order}::integer[], id)
    where id = any(${order}::integer[])`.execute(tx);
  const { Name: name, QuestionCount } = await readList(tx, listId);
  if (QuestionCount > MAX_QUESTIONS) throw badRequest(`A list can have ${MAX_QUESTIONS} questions.`);
  if (QuestionCount === 0) throw badRequest('A list needs at least one question. Add another first.');
  await recordAudit(tx, actor, { action: 'questionList.updated', subject: listId, details: { name } });
  return (await readItems(tx, listId)).filter((item) => placed.includes(item.SurveyQuestionContentId));
}

export async function saveItems(
  tx: AccountTx,
  actor: AuditActor,
  listId: number,
  items: QuestionInput[],
  areNew: boolean,
) {
  const stored = await lockList(tx, listId);
  const saved: number[] = [];
  for (const item of items) {
    const before = stored.find((one) =>
      areNew
        ? item.ContentType !== 'Question' && one.ContentType === item.ContentType
        : one.SurveyQuestionContentId === item.SurveyQuestionContentId,
    );
    if (!before && !areNew) throw notFound(`Question ${item.SurveyQuestionContentId ?? ''}`.trim());
    const columns = await columnsOf(tx, item, before);
    const row = { ...columns, list_id: listId, content_type: 'Question' as const };
    const write = before
      ? tx
          .updateTable('question_item')
          .set(columns)
          .where('id', '=', before.SurveyQuestionContentId)
          .returning('id')
      : tx.insertInto('question_item').values(row).returning('id');
    saved.push((await write.executeTakeFirstOrThrow()).id);
  }
  return renumber(tx, actor, listId, saved);
}

export async function removeItem(tx: AccountTx, actor: AuditActor, listId: number, id: number) {
  await lockList(tx, listId);
  if ((await readItem(tx, listId, id)).ContentType !== 'Question')
    throw badRequest('A greeting or a farewell can be changed, but not deleted.');
  await tx.deleteFrom('question_item').where('id', '=', id).execute();
  await renumber(tx, actor, listId, []);
}
