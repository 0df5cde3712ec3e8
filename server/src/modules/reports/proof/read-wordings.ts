import type { ProofWording } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { Row } from '../../../core/database/tables';
import { withExactWords, writtenWords } from '../../delivery';
import { mailText } from '../mail-text';
import type { AccountTx } from '../tables';

/** What is in square brackets was not said in those words, but went with the message. */
function textOf(words: Row<'published.delivery'>): string {
  const { channel, body, opening, closing, mail, call, question } = words;
  // A text has its choices in its own words.
  const choices = channel === 'SMS' ? [] : (call?.responses ?? question?.choices ?? []);
  const offered = choices.map((one) => ('spoken' in one && one.spoken) || one.Response);
  return [
    mail && `Subject: ${mail.subject}`,
    call?.recordingId
      ? `${opening}[A recording was played] ${writtenWords(words)}`.trim() + closing
      : mail
        ? mailText(body)
        : body,
    mail?.attachments?.length && `[Attached: ${mail.attachments.map(({ name }) => name).join(', ')}]`,
    offered.length && `[Answers offered: ${offered.join(', ')}]`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The words of these deliveries as they were stored for sending, and the place of each delivery's among them. */
export async function readWordings(tx: AccountTx, deliveryIds: string[]) {
  const rows = await tx
    .selectFrom('published.delivery')
    .selectAll()
    .where(sql<boolean>`id = any(${deliveryIds})`)
    .orderBy('created_at')
    .orderBy('channel', 'desc')
    .orderBy('language')
    .execute();
  const wordings = (await withExactWords(tx, rows)).map((row): ProofWording => ({
    Channel: row.channel,
    Language: row.language,
    Text: textOf(row),
    SourceText: row.source_body && (row.mail ? mailText(row.source_body) : row.source_body),
  }));
  return { wordings, indexOf: new Map(rows.map(({ id }, index) => [id, index])) };
}
