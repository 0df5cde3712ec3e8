import { addRelatives, broadcast, sms, watchOutsideWorld } from '../../testing';
import { INBOX, inboxForTests } from '../../testing/inbox-calls';
import { accepted } from '../../testing/planner';

const { portal, account, receive, conversations, thread, text } = inboxForTests();
const world = watchOutsideWorld(portal);
const [OLD, NEW] = ['6175550144', '6175550145'];
const WORDS = 'Mother would not eat today';

const add = async (FirstName: string, MobilePhone: string, fields = {}) =>
  (await addRelatives(account.admin, { FirstName, MobilePhone, ...fields }))[0];
async function renumber(id: string, MobilePhone: string) {
  const path = `/api/v2/Profiles/${id}`;
  await accepted(account.admin.put(path, { ...(await accepted(account.admin.get(path))), MobilePhone }));
}
const names = (people) => people.map(({ FirstName }) => FirstName).join('+');
const inOrder = (messages) => messages.map((one) => `${names(one.People)}: ${one.MessageContent}`).reverse();
const tab = async (id: string) =>
  inOrder((await accepted(account.admin.get(`${INBOX}/Profiles/${id}/Messages`))).Messages);
const list = async (query = '') =>
  (await conversations(query)).map(
    (one) => `${names(one.Profiles)}: ${one.LastRecievedMessage.MessageContent}`,
  );
async function report() {
  const day = portal.clock.now().toLocaleDateString('en-CA', { timeZone: 'America/New_York' });
  const Parameters = { '@startDate': day, '@endDate': day };
  const { Results } = await accepted(
    account.admin.post('/api/v2/report', { ReportName: 'TextReplies', ContextType: 'Account', Parameters }),
  );
  return Results.map((row) => `${row.ProfileName}: ${row.MessageContent}`);
}

// At noon, so that a report's day holds the whole of a test.
beforeAll(() => portal.clock.jumpTo(`${new Date().getUTCFullYear() + 1}-06-10T16:00:00Z`));

test("Una's words stay hers when she gets a new number, and Vic her old one", async () => {
  const una = await add('Una', OLD);
  await receive({ Body: WORDS });
  await accepted(text({ Content: 'We will look in' }));
  await world.text(OLD, 'We will look in');
  await renumber(una, NEW);
  const vic = await add('Vic', OLD, { UserType: 'Staff' });

  const hers = [`Una: ${WORDS}`, 'Una: We will look in'];
  expect(await conversations()).toMatchObject([
    {
      Profiles: [{ ProfileId: una, SmsEnabled: false }],
      CurrentOwners: [{ ProfileId: vic, SmsEnabled: true }],
    },
  ]);
  for (const query of ['?searchValue=Una', '?searchValue=mother', '?family=true'])
    expect(await list(query)).toEqual([`Una: ${WORDS}`]);
  for (const query of ['?searchValue=Vic', '?staff=true']) expect(await list(query)).toEqual([]);
  expect([await tab(una), await tab(vic)]).toEqual([hers, []]);

  await receive({ Body: 'Running late' });
  await receive({ From: `+1${NEW}`, Body: 'Thank you' });
  const [, shared] = await conversations();
  expect(inOrder(await thread(shared.ConversationId))).toEqual([...hers, 'Vic: Running late']);
  expect(await list()).toEqual(['Una: Thank you', 'Vic: Running late']);
  expect(await list('?searchValue=Una')).toHaveLength(2);
  expect([await tab(una), await tab(vic)]).toEqual([[...hers, 'Una: Thank you'], ['Vic: Running late']]);
  expect(await report()).toEqual([
    `Una Example: ${WORDS}`,
    'Vic Example: Running late',
    'Una Example: Thank you',
  ]);
});

test('an answer to Una does not reach Vic, who is texted only by name, and told who is writing', async () => {
  const una = await add('Una', OLD);
  await receive({ Body: WORDS });
  await renumber(una, NEW);
  const vic = await add('Vic', OLD);

  expect([await text(), await text({ ProfileId: una })]).toMatchObject([
    { status: 409, body: { Message: expect.stringContaining('changed hands since Una Example wrote') } },
    { status: 409, body: { Message: expect.stringContaining('no longer belongs') } },
  ]);
  await accepted(text({ ProfileId: vic, Content: 'Welcome' }));
  await world.text(OLD, 'Test House: Welcome\nReply STOP to opt out.');
  expect([await tab(una), await tab(vic)]).toEqual([[`Una: ${WORDS}`], ['Vic: Welcome']]);
});

test("a stranger's text shows under the profile that is added for them, and outlives its number and the profile", async () => {
  await receive({ Body: 'Please stop texting me' });
  expect(await list()).toEqual([': Please stop texting me']);
  const una = await add('Una', OLD);
  const hers = ['Una: Please stop texting me'];
  expect([await list(), await tab(una)]).toEqual([hers, hers]);

  await accepted(account.admin.post('/api/v2/Profiles/batchdelete', [una]));
  const vic = await add('Vic', NEW);
  await renumber(vic, OLD);
  expect([await list('?searchValue=Una'), await tab(vic)]).toEqual([hers, []]);
  const { LikelyOptOuts } = await accepted(account.admin.get(`${INBOX}/LikelyOptOuts`));
  expect(names(LikelyOptOuts[0].Profiles)).toBe('Una');
});

test("a shared phone's texts are on each person's tab", async () => {
  const [ann, bo] = [await add('Ann', OLD), await add('Bo', OLD)];
  await (await broadcast(account.admin, sms('Picnic today'))).finished();
  await world.text(OLD, 'Picnic today');
  await receive({ Body: 'We will come' });
  await accepted(text({ Content: 'Good' }));
  await world.text(OLD, 'Good');
  const theirs = [expect.stringMatching(/^Ann\+Bo: .*Picnic today/), 'Ann+Bo: We will come', 'Ann: Good'];
  expect([await tab(ann), await tab(bo)]).toEqual([theirs, theirs]);
});
