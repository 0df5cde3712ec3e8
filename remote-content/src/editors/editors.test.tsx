import { Slot } from '@hearthline/platform';
import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import {
  emptyContent,
  getLanguageModel,
  getLibraryContent,
  getStudioRecording,
  getStudioSession,
  listLibraryContent,
  previewContent,
  sendTest,
  SMART_CONTENT_FAILED,
  startStudioSession,
  streamSmartContent,
  updateLibraryContent,
} from '@hearthline/shared-api/content';
import { listProfiles } from '@hearthline/shared-api/people';
import { screen, waitFor, within } from '@testing-library/react';
import { useState } from 'react';
import remote from '../remote';
import { encodeWav } from './voice/encode-wav';

let written;
const submitted = jest.fn();

function Writing({ channel, withPreview }) {
  const [value, setValue] = useState(() =>
    emptyContent({
      SenderDisplayName: 'Maple Court',
      SenderEmailAddress: 'a@maple.example',
      ReplyToEmailAddress: 'a@maple.example',
    }),
  );
  function onChange(next) {
    written = next;
    setValue(next);
  }
  return (
    <form onSubmit={submitted}>
      <Slot
        id="channel-editor@1"
        props={{ channel, value, onChange, language: 'English', topic: { name: 'Bingo', description: '' } }}
      />
      {withPreview && (
        <Slot id="message-preview@1" props={{ channels: [channel], value, language: 'English' }} />
      )}
    </form>
  );
}

function write(channel, { api = new FakeApi(), hasModel = false, withPreview = false } = {}) {
  api.on(getLanguageModel, { IsAvailable: hasModel, Translates: hasModel });
  const page = { default: () => <Writing {...{ channel, withPreview }} /> };
  const render = routeRenderer({ ...remote, routes: [{ path: '/write', module: 'page' }] }, async (module) =>
    module === 'page' ? page : import(`../${module}`),
  );
  return render('/write', {
    api,
    info: { CustomFields: [{ Id: 1, FieldName: 'Wing' }], RecordingStudioNumber: '2025550199' },
  });
}
const button = (name) => screen.findByRole('button', { name });

beforeAll(() =>
  Object.assign(URL, { createObjectURL: () => 'blob:sound', revokeObjectURL: () => undefined }),
);
afterEach(() => expect(submitted).not.toHaveBeenCalled());

test('a text takes a field at the caret, and loses the character that doubles its cost', async () => {
  const { user } = await write('SMS');
  const field = screen.getByLabelText('Text message');
  await user.click(field);
  await user.paste(`It’s in . ${'x'.repeat(70)}`);
  field.setSelectionRange(8, 8);
  await user.click(await button(/Insert merge field/));
  await user.click(await screen.findByRole('menuitem', { name: 'Wing' }));
  await screen.findByText('2 segments per recipient, before merging');
  await user.click(await button('Replace it'));
  expect(written.SMSContent.Content).toBe(`It's in $$Wing$$. ${'x'.repeat(70)}`);
  screen.getByText('1 segment per recipient, before merging');
  expect(screen.queryByText('Smart Content')).toBeNull();
});

test('a recording is judged by its content, and the studio delivers one', async () => {
  const wav = Buffer.from(encodeWav(new Float32Array(8), 8000));
  const session = {
    Id: '123456',
    Pin: '123456',
    PhoneNumber: '2025550199',
    Status: 'Waiting',
    RecordingUrl: null,
  };
  const api = new FakeApi()
    .on(startStudioSession, session)
    .on(getStudioSession, { ...session, Status: 'Expired' });
  const { user } = await write('Voice', { api });
  await user.click(screen.getByLabelText('Recording'));
  const upload = (content) =>
    user.upload(screen.getByLabelText('Recording to upload'), new File([content], 'a.wav'));
  await upload('');
  await screen.findByText('Please ensure the file is not empty and reupload.');
  await upload('ID3, an mp3 by another name');
  await screen.findByText(/could not be read as a recording/);
  await upload(wav);
  await user.click(await button('Remove recording'));

  await user.click(await button('Record Message'));
  await screen.findByText('This pin has expired.');
  api
    .on(startStudioSession, { ...session, Id: '654321' })
    .on(getStudioSession, { ...session, Status: 'Recorded', RecordingUrl: '/recording' })
    .on(getStudioRecording, wav.toString('base64'));
  await user.click(await button('Get a new pin'));
  await screen.findByText(/^Recorded-Message-\d{4}-\d\d-\d\d\.wav$/);
  expect(written.VoiceContent.VoiceRecording.Data).toBe(wav.toString('base64'));
});

test('a mail keeps the good attachments, and takes smart content as subject then body', async () => {
  const lines = (...all) => new Response(all.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const api = new FakeApi().on(streamSmartContent, lines({ Delta: 'Cut' }));
  const { user } = await write('Email', { api, hasModel: true });
  const huge = Object.defineProperty(new File(['x'], 'film.mov'), 'size', { value: 20_447_232 });
  const menu = new File(['soup'], 'menu.txt');
  await user.upload(await screen.findByLabelText('Files to attach', {}, { timeout: 15_000 }), [
    menu,
    menu,
    huge,
    new File([], 'none.txt'),
  ]);
  await screen.findByText('The email attachments total size can not be greater than 20MB.');
  expect(written.EmailContent.Attachments).toMatchObject([{ FileName: 'menu.txt', Data: btoa('soup') }]);

  await user.click(await button('Smart Content'));
  await user.click(await button('Generate'));
  await screen.findByText(SMART_CONTENT_FAILED);
  expect(api.requests(streamSmartContent)).toHaveLength(1);
  api.on(streamSmartContent, ({ params }) =>
    lines({ Delta: params.channel === 'email' ? 'Tea & cake\n\nAt 3' : 'Bingo today' }, { Done: true }),
  );
  await user.click(await button('Generate'));
  await user.click(await button('Use this'));
  expect(written.EmailContent).toMatchObject({
    Subject: 'Bingo today',
    Content: btoa('<p>Tea &amp; cake</p><p>At 3</p>'),
  });
  await user.click(await button('Restore what I had'));
  expect(written.EmailContent).toMatchObject({ Subject: '', Attachments: [{ FileName: 'menu.txt' }] });
});

test('library content is taken, previewed, translated on request, tested and saved back', async () => {
  const entry = {
    ID: 4,
    Name: 'Welcome',
    Description: '',
    Excerpt: 'Hi',
    SourceLanguage: 'English',
    Version: 3,
  };
  const api = new FakeApi()
    .on(listLibraryContent, { Data: [entry], Pagination: { TotalItems: 1 } })
    .on(getLibraryContent, { ...entry, SMSContent: { Content: 'Hi $$FirstName$$' } })
    .on(updateLibraryContent, { ...entry, Version: 4 })
    .on(listProfiles, {
      Profiles: [{ CustomerProfileID: 'p1', FirstName: 'Rosa', LastName: 'Diaz', Language: 'Spanish' }],
    })
    .on(sendTest, { SentTo: ['(202) 555-0142'] })
    .on(previewContent, ({ body }) => ({
      Sms: body.Translate ? 'Hola Rosa' : body.Sms.replace('$$FirstName$$', 'Rosa'),
      Language: body.Translate ? 'Spanish' : 'English',
      WouldTranslate: body.ProfileId === 'p1',
      UnknownFields: [],
    }));
  const { user } = await write('SMS', { api, withPreview: true });
  await user.click(await button('From library'));
  await user.click(await button('Use Welcome'));
  await screen.findByText('Hi Rosa');
  await user.click(await button('Show translation'));
  await screen.findByText('Hola Rosa');

  await user.click(await button('Save to library'));
  await user.click(await screen.findByLabelText('Replace “Welcome” in the library'));
  await user.click(await button('Replace'));
  await screen.findByText('Content successfully updated');
  expect(api.requests(updateLibraryContent)).toMatchObject([
    { params: { id: '4' }, body: { Version: 3, Type: 'SMS' } },
  ]);

  await user.click(await button('Send a test to myself'));
  await user.click(within(await screen.findByRole('dialog')).getByLabelText('Your phone number'));
  await user.paste('2025550142');
  await user.click(await button('Send test'));
  await waitFor(() =>
    expect(api.requests(sendTest)).toMatchObject([
      { body: { PhoneNumber: '2025550142', EmailContent: null } },
    ]),
  );
});
