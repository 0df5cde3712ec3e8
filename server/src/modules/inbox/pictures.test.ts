import { samplePicture } from '../../demo/sample-picture';
import { eventually } from '../../testing';
import { INBOX, inboxForTests } from '../../testing/inbox-calls';

const { portal, account, receive, conversations, thread, unread } = inboxForTests();

describe('pictures', () => {
  const png = { contentType: 'image/png', data: samplePicture() };
  const gif = { contentType: 'image/jpeg', data: Buffer.from('GIF89a and so on') };
  const sendPictures = (body: string, ...media) =>
    portal.sandbox.sendText({ from: '+16175550144', to: `+1${account.line}`, body, media });
  const fetched = () =>
    eventually(async () => {
      const { Pictures } = (await conversations())[0].LastRecievedMessage;
      expect(Pictures.map(({ Status }) => Status)).not.toContain('Fetching');
      return Pictures;
    });
  const download = ({ PictureId }) => account.admin.get(`${INBOX}/Pictures/${PictureId}`);

  test('two with no text are one unread message with both, typed by their content', async () => {
    await sendPictures('', png, gif);
    const [first, second] = await Promise.all((await fetched()).map(download));
    expect([first.headers.get('content-type'), second.headers.get('content-type')]).toEqual([
      'image/png',
      'image/gif',
    ]);
    expect(second.body).toBe('GIF89a and so on');
    expect(await unread()).toBe(1);
    expect(await thread((await conversations())[0].ConversationId)).toMatchObject([
      { MessageContent: '', Pictures: [{ Status: 'Stored' }, { Status: 'Stored' }] },
    ]);
  });

  test('that are too large, or are no pictures, are refused with the cause', async () => {
    await sendPictures(
      '',
      { ...png, data: Buffer.alloc(10 * 1024 * 1024 + 1) },
      { ...png, data: Buffer.from('<svg/>') },
    );
    expect(await fetched()).toMatchObject([
      { Status: 'Unavailable', Problem: expect.stringContaining('larger than 10 MB') },
      { Status: 'Unavailable', Problem: expect.stringContaining('not a JPEG') },
    ]);
  });

  test('are not fetched from anywhere but the carrier', async () => {
    await receive({ NumMedia: '1', MediaUrl0: `${portal.url}/healthz` });
    expect(await fetched()).toMatchObject([{ Problem: expect.stringContaining('not the carrier’s') }]);
  });

  test('are fetched again when the carrier refused them at first', async () => {
    const { log, config } = portal.context;
    const warn = jest.spyOn(log, 'warn');
    const wrongSid = jest.replaceProperty(config.twilio, 'accountSid', 'ACwrong');
    await sendPictures('', png);
    await eventually(() =>
      expect(warn).toHaveBeenCalledWith(expect.anything(), 'A picture could not be fetched'),
    );
    wrongSid.restore();
    warn.mockRestore();
    expect(await fetched()).toMatchObject([{ Status: 'Stored' }]);
  });

  test('are hidden with their reply, whose words leave the server in no list and match no search', async () => {
    await sendPictures('A secret', png);
    const [picture] = await fetched();
    const [{ ConversationId: id, LastRecievedMessage: last }] = await conversations();
    const hide = (IsHidden: boolean, within = id) =>
      account.admin.put(`${INBOX}/${within}/${last.MessageId}/IsHidden`, { IsHidden });
    expect((await hide(true, id + 1)).status).toBe(404);
    await hide(true);
    await hide(true);

    const hidden = { IsHidden: true, MessageContent: '', Pictures: [] };
    expect(await conversations()).toMatchObject([{ LastRecievedMessage: hidden }]);
    expect(await thread(id)).toMatchObject([hidden]);
    expect(await conversations('?searchValue=secret')).toEqual([]);
    expect((await download(picture)).status).toBe(404);

    await hide(false);
    expect(await thread(id)).toMatchObject([{ MessageContent: 'A secret', Pictures: [picture] }]);
    const actions = (await portal.audit(account.id)).map(({ action }) => action);
    expect(actions.filter((action) => action.startsWith('reply.'))).toEqual(['reply.hidden', 'reply.shown']);
  });
});
