import type { NewEvent } from '@hearthline/shared-api/events';
import type { AccountTx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import type { AuditActor } from '../audit';
import { keepFiles } from '../content';
import { isOnDemand, messageColumns, recipientsOf, recipientsTypeOf } from './details';
import { prepareMessage } from './prepare-event';
import { timingOf, type TimingOptions } from './series/timing';

export type Author = AuditActor & Pick<Actor, 'displayName'>;

/** Checks an event that is new or replaces `earlier`, keeps its files, and gives what is to be stored. */
export async function columnsOf(tx: AccountTx, author: Author, event: NewEvent, options: TimingOptions) {
  const { account, sendable: checked, eventType } = await prepareMessage(tx, event, options.earlier);
  const at = { now: tx.now, zone: account.time_zone };
  const { timing, dueAt } = timingOf(event, at, options);
  const sendable = { ...checked, content: await keepFiles(tx, checked.content) };
  const isAllDay = event.ExpirationTime === undefined ? options.earlier?.is_all_day : event.ExpirationTime;
  return {
    at,
    dueAt,
    sendable,
    recipients_type: await recipientsTypeOf(tx, sendable, recipientsOf(sendable)),
    columns: {
      ...messageColumns(sendable),
      ...timing,
      event_type: eventType,
      is_all_day: isOnDemand(sendable) && Boolean(isAllDay),
      created_by: author.displayName,
      author_id: author.userId ?? null,
    },
  };
}
