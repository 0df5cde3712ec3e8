import { sql } from 'kysely';
import type { AccountTx } from '../core/database/database';

/** Writes calls and mails that have long since left, all at one moment, as one large send does. */
export async function addSentMessages(tx: AccountTx, count: number, at: string): Promise<void> {
  await sql`insert into delivery (id, purpose, privacy, request_key, channel, priority, profile_id, first_name, last_name, user_type,
      room, destination, method, sender, body, language, status, sent_by, sent_at, created_at)
    select gen_random_uuid(), 'Inbox', 'None', gen_random_uuid(), case n % 2 when 0 then 'Voice' else 'Email' end, 1, n, 'Renée',
      'Family ' || n, 'Family', lpad((n % 400)::text, 3, '0'),
      case n % 2 when 0 then '6175550140' else n || '@example.org' end, '', '', 'The lift works again.', 'English',
      case n % 2 when 0 then 'Answered' else 'Sent' end, 'Test User', ${at}::timestamptz, ${at}::timestamptz
    from generate_series(1, ${count}::integer) n`.execute(tx);
}

/** Makes the account's one delivery a send to that many more people. */
export async function multiplySend(tx: AccountTx, count: number): Promise<void> {
  await sql`insert into delivery (id, profile_id, last_name, destination, purpose, privacy, occurrence_id, channel, priority, first_name,
      user_type, room, method, sender, body, language, status, sent_by, sent_at, created_at)
    select gen_random_uuid(), n, 'Family ' || n, n || '@example.org', purpose, privacy, occurrence_id, channel, priority, first_name,
      user_type, room, method, sender, body, language, status, sent_by, sent_at, created_at
    from delivery, generate_series(1, ${count}::integer) n`.execute(tx);
}
