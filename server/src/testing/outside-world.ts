import type { Sandbox } from '@hearthline/sandbox';
import { HOW_TO_STOP } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { eventually } from './eventually';
import type { TestPortal } from './test-portal';

declare const afterEach: (hook: () => Promise<void>) => void;

type Text = Sandbox['texts'][number];
type Call = Sandbox['calls'][number];
type Mail = Sandbox['mails'][number];

/** A text of Test House without the name before it, or the line on how to stop. Tests of signing read the whole. */
export const unsigned = (body: string) => body.replace(/^Test House: /, '').replace(`\n${HOW_TO_STOP}`, '');

const describe = (sent: Text | Call | Mail) =>
  `${sent.to}: ${'body' in sent ? sent.body : 'subject' in sent ? sent.subject : sent.spoken.join(' ')}`;

/**
 * What reaches the sandbox. Each expectation waits for one message and accounts for it, and a test fails if it
 * ends with a message that it did not expect. Numbers are ten digits.
 */
export function watchOutsideWorld(portal: TestPortal) {
  const expected = new WeakSet<object>();
  const unexpected = () => {
    const { texts, calls, mails } = portal.sandbox;
    return [...texts, ...calls, ...mails].filter((sent) => !expected.has(sent));
  };

  function take<Sent extends object>(
    journal: readonly Sent[],
    what: string,
    matches: (sent: Sent) => boolean,
  ): Promise<Sent> {
    return eventually(() => {
      const found = journal.find((sent) => !expected.has(sent) && matches(sent));
      if (!found)
        throw new Error(`No ${what}. There came: ${unexpected().map(describe).join('; ') || 'nothing'}`);
      expected.add(found);
      return found;
    });
  }

  /** Resolves once nothing is due to leave, and every callback is in. */
  async function settled(): Promise<void> {
    await eventually(async () => {
      await portal.sandbox.idle();
      const busy = await portal.context.database.acrossAccounts(async (tx) => {
        const due = tx
          .selectFrom('occurrence')
          .select('id')
          .where(sql<boolean>`status = 'Scheduled' and due_at <= ${tx.now} or planned_through is not null`);
        const leaving = tx
          .selectFrom('delivery')
          .select('id')
          .where('status', 'in', ['Queued', 'Held', 'Sending'])
          .where('not_before', '<=', tx.now)
          .where(
            'account_id',
            'not in',
            tx.selectFrom('account_channel').select('account_id').where('paused_at', 'is not', null),
          );
        return (await due.executeTakeFirst()) ?? (await leaving.executeTakeFirst());
      });
      if (busy) throw new Error('Messages are still leaving');
    });
    await portal.sandbox.idle();
  }

  afterEach(async () => {
    await settled();
    const strays = unexpected();
    for (const sent of strays) expected.add(sent);
    if (strays.length > 0)
      throw new Error(`Messages that the test did not expect:\n${strays.map(describe).join('\n')}`);
  });

  return {
    settled,
    text: (to: string, body: string) =>
      take(
        portal.sandbox.texts,
        `text "${body}" to ${to}`,
        (text) => text.to === `+1${to}` && [text.body, unsigned(text.body)].includes(body),
      ),
    call: (to: string) => take(portal.sandbox.calls, `call to ${to}`, (call) => call.to === `+1${to}`),
    mail: (to: string, subject = '') =>
      take(
        portal.sandbox.mails,
        `mail "${subject}" to ${to}`,
        (mail) => mail.to.includes(to) && mail.subject.includes(subject),
      ),
  };
}
