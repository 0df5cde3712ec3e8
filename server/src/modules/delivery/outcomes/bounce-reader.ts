import { attempt } from '../../../core/attempt';
import { after, DAY, HOUR, SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { doNothing } from '../../../core/database/clauses';
import { withinAccount } from '../../../core/database/database';
import { createLoop, type Loop } from '../../../core/loop';
import { type Bounce, createBounceMailbox } from '../../../providers/bounces';
import { recordStaffBounce, tellAdmins } from '../../identity';
import { recordBounce } from './record-bounce';
import { workOn } from '../queue/set-aside';
import type { Tx } from '../tables';

const READ_EVERY = 15 * SECOND;
const READ_SANDBOX_EVERY = SECOND;
/** Fewer failed reads than this are a hiccup. */
const FAILURES_FOR_OUTAGE = 3;
/** Most bounces come within minutes, so a mail older than this at an outage has had its chance. */
const BOUNCES_COME_WITHIN = HOUR;

/** Throws to keep the bounce for the next read. */
async function record(context: Context, bounce: Bounce): Promise<void> {
  const { database } = context;
  const mail = await database.acrossAccounts((tx) =>
    tx.selectFrom('delivery').selectAll().where('id', '=', bounce.mailId).executeTakeFirst(),
  );
  if (!mail) return database.acrossAccounts((tx) => recordStaffBounce(tx, bounce));
  const work = workOn(mail, 'Unknown', () =>
    database.asAccount(mail.account_id, (tx) => recordBounce(tx, mail, bounce)),
  );
  if ((await attempt(context, work)) === 'failed') throw new Error('A bounce could not be recorded.');
}

/** From now until the mailbox is read again, an accepted mail proves nothing. Accounts that have mailed lately are told. */
async function beginOutage(tx: Tx, cause: string): Promise<void> {
  const isNew = await tx
    .insertInto('bounce_outage')
    .values({ since: after(tx.now, -BOUNCES_COME_WITHIN) })
    .onConflict(doNothing)
    .returning('since')
    .executeTakeFirst();
  if (!isNew) return;
  const accounts = await tx
    .selectFrom('published.account as account')
    .select('id')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('delivery')
          .select('id')
          .whereRef('account_id', '=', 'account.id')
          .where('created_at', '>', after(tx.now, -7 * DAY))
          .where('channel', '=', 'Email'),
      ),
    )
    .execute();
  for (const { id } of accounts)
    await withinAccount(tx, id, (own) =>
      tellAdmins(own, {
        subject: 'Bounced e-mails are not being read',
        text: `${cause} E-mails still go, but count as "Mailed, not confirmed" until whoever runs Hearthline for you mends this.`,
        path: '/calendar',
      }),
    );
}

/** Reads the mailbox to which mail comes back, and fails each mail that did. */
export function createBounceReader(context: Context, imapUrl: string): Loop {
  const { config, database, log } = context;
  const mailbox = createBounceMailbox(imapUrl);
  let failures = 0;
  let isStopping = false;
  /** Another process, or this one before a restart, may have begun one. */
  const endOutage = () => database.acrossAccounts((tx) => tx.deleteFrom('bounce_outage').execute());

  const loop = createLoop(log, config.smtp.isSandbox ? READ_SANDBOX_EVERY : READ_EVERY, async () => {
    const failure = await mailbox.read((bounce) => record(context, bounce)).catch((error: Error) => error);
    if (isStopping) return undefined;
    failures = failure ? failures + 1 : 0;
    if (!failure) await endOutage();
    else if (failures >= FAILURES_FOR_OUTAGE) {
      if (failures === FAILURES_FOR_OUTAGE) log.error(failure, 'Bounces cannot be read');
      await database.acrossAccounts((tx) => beginOutage(tx, failure.message));
    }
    return undefined;
  });

  return {
    ...loop,
    stop() {
      isStopping = true;
      mailbox.close();
      return loop.stop();
    },
  };
}
