import { addRelatives, eventually, type TestUser, watchOutsideWorld } from '../../testing';
import { INBOX, inboxForTests } from '../../testing/inbox-calls';

const { portal, account, receive, conversations, text } = inboxForTests();
const world = watchOutsideWorld(portal);

describe('the stream', () => {
  async function listen({ token }: TestUser) {
    const response = await fetch(`${portal.url}${INBOX}/Events`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(response.headers.get('content-type')).toBe('text/event-stream');
    let heard = '';
    const ended = (async () => {
      for await (const part of response.body) heard += Buffer.from(part).toString();
      return heard;
    })();
    async function hears(words: string) {
      await eventually(() => expect(heard).toContain(words));
      heard = '';
    }
    await eventually(() => expect(heard).toContain('event: ready'));
    const { QuietSeconds } = JSON.parse(/data: (.*)/.exec(heard)![1]);
    heard = '';
    return { hears, ended, QuietSeconds };
  }

  test('says at its start for how long nothing has changed in the account', async () => {
    await receive();
    expect((await listen(account.admin)).QuietSeconds).toBe(0);
    expect((await listen((await portal.addAccount()).admin)).QuietSeconds).toBe(240);
  });

  test('tells one account of a reply and of a new status, whoever wrote them, and ends at a stop', async () => {
    await addRelatives(account.admin, { MobilePhone: '6175550144' });
    await text();
    await world.text('6175550144', 'Yes');
    await world.settled();
    const [own, other] = [await listen(account.admin), await listen((await portal.addAccount()).admin)];
    const change = `event: change\ndata: {"ConversationIds":[${(await conversations())[0].ConversationId}]}`;

    await receive();
    await own.hears(change);
    // As a worker in another process would.
    await portal.context.database.asAccount(account.id, (tx) =>
      tx.updateTable('delivery').set({ status: 'Failed' }).execute(),
    );
    await own.hears(change);

    await portal.restart();
    expect(await other.ended).not.toContain('change');
  });

  test('ends with a lost permission, before it tells any more', async () => {
    const { ended } = await listen(await portal.addUser(account.id, { permissions: ['Inbox:Read'] }));
    await portal.context.database.asAccount(account.id, (tx) =>
      tx.updateTable('membership').set({ permissions: [] }).execute(),
    );
    await receive();
    expect(await ended).toBe('event: refused\ndata: {}\n\n');
  });

  test('does not keep an idle session alive, and ends with it', async () => {
    const { hears, ended } = await listen(account.admin);
    portal.clock.jump(10 * 60_000);
    await hears(':\n\n');
    portal.clock.jump(10 * 60_000);
    expect(await ended).toContain('event: refused');
  });
});
