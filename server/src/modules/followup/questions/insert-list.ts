import type { ResponseType } from '@hearthline/shared-api/followup';
import type { AccountTx } from '../tables';

export interface ListWords {
  greeting: string;
  questions: [words: string, type: ResponseType, pattern: string][];
  farewell: string;
}

/** Stores a question list whose texts and calls say the same, and gives its id. */
export async function insertList(tx: AccountTx, name: string, { greeting, questions, farewell }: ListWords) {
  const { id } = await tx
    .insertInto('question_list')
    .values({ name })
    .returning('id')
    .executeTakeFirstOrThrow();
  const item = (words: string) => ({
    list_id: id,
    ordinal: 0,
    sms: words,
    voice: words,
    response_type: 'Binary' as const,
    pattern: '',
  });
  await tx
    .insertInto('question_item')
    .values([
      { ...item(greeting), content_type: 'Greeting' },
      ...questions.map(([words, response_type, pattern], at) => ({
        ...item(words),
        content_type: 'Question' as const,
        ordinal: at + 1,
        response_type,
        pattern,
      })),
      { ...item(farewell), content_type: 'Farewell' },
    ])
    .execute();
  return id;
}
