import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import { messageOf, translates, type Translator } from '../content';
import { readAccount } from '../identity';
import { countRecipientsBy } from '../people';
import { asOccurring } from './details';
import { audienceOf } from './plan-event';
import { readEvent } from './read-events';

/** How long a send waits for the model. What is not translated by then goes as it was written. */
const WAIT = { emergency: 2 * SECOND, broadcast: 8 * SECOND };

/** Runs before the transaction that starts an occurrence, since none may be open while a provider is asked. */
export async function translateOccurrence(
  { config, database }: Context,
  translator: Translator,
  accountId: number,
  id: number,
): Promise<void> {
  if (!config.settings.LLM_URL) return;
  const wanted = await database.asAccount(accountId, async (tx) => {
    if (!translates(config, (await readAccount(tx)).features)) return undefined;
    const due = await tx
      .selectFrom('occurrence')
      .selectAll()
      .where('id', '=', id)
      .where('status', '=', 'Scheduled')
      .executeTakeFirst();
    if (!due) return undefined;
    const event = asOccurring(await readEvent(tx, due.event_id, { evenIfDeleted: true }), due);
    const { recipients } = await audienceOf(tx, event, due.local_date);
    const spoken = (await countRecipientsBy(tx, recipients, 'language')).map(({ value }) => value);
    return { event, languages: spoken.filter((language) => language !== event.source_language) };
  });
  if (!wanted) return;
  const { event, languages } = wanted;
  const wait = event.is_emergency ? WAIT.emergency : WAIT.broadcast;
  await translator.prepare(accountId, messageOf(event.content), event.source_language, languages, wait);
}
