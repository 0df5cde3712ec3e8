import { toBase64 } from '@hearthline/shared-api';
import { LibraryContentInput } from '@hearthline/shared-api/content';
import * as v from 'valibot';
import type { AccountTx } from '../core/database/database';
import { addImage, addToLibrary } from '../modules/content';
import { ADMIN } from './play-the-past';
import { samplePicture } from './sample-picture';

const text = (Content: string) => ({ Type: 'SMS', SMSContent: { Content } });
const call = (Content: string, ...answers: string[]) => ({
  Type: 'Voice',
  VoiceContent: { Content, SurveyResponses: answers.map((Response) => ({ Response })) },
});
const mail = (Subject: string, html: string) => ({
  Type: 'Email',
  EmailContent: {
    Display: 'Maple Court',
    From: 'news@maplecourt.example',
    ReplyTo: 'frontdesk@maplecourt.example',
    Subject,
    Content: toBase64(`<p>Dear $$FirstName$$,</p>${html}<p>Warmly,<br />Everyone at $$CommunityName$$</p>`),
  },
});

export async function addSampleLibrary(tx: AccountTx, publicUrl: string): Promise<void> {
  const { Url } = await addImage(tx, ADMIN, publicUrl, 'morning-hills.png', samplePicture());
  const picture = `<p style="text-align:center"><img src="${Url}" alt="Hills at sunrise" width="400" style="max-width:100%" /></p>`;
  const library = [
    [
      'Fire drill today',
      'Send an hour before a planned drill.',
      text(
        '$$CommunityName$$: we are holding a fire drill this afternoon. The alarm will sound for about five minutes. There is no emergency.',
      ),
    ],
    [
      'Parcel at the front desk',
      'For one resident at a time.',
      text(
        'Hello $$FirstName$$, a parcel is waiting for you at the front desk. Call us if you would like it brought up.',
      ),
    ],
    [
      'Elevator out of service',
      '',
      text(
        'The east elevator is being repaired today. Please use the one by the dining room, or ask any of us for help.',
      ),
    ],
    [
      'Flu clinic reminder',
      'Asks who is coming, by keypress.',
      call(
        'Hello $$FirstName$$. The flu clinic is tomorrow morning in the wellness room. Will you be coming?',
        'Yes',
        'No',
        'Please call me',
      ),
    ],
    [
      'Water shut-off',
      'For planned plumbing work.',
      call(
        'This is $$CommunityName$$. The water will be off tomorrow from nine until eleven in the morning. We will bring bottled water to every room.',
      ),
    ],
    [
      'Welcome to a new family',
      'Send in the first week after a move-in.',
      mail(
        'Welcome to $$CommunityName$$',
        `${picture}<p>We are glad to have your family with us. Three things help in the first week:</p><ul><li>Visit whenever you like, and <strong>sign in at the front desk</strong>.</li><li>Label clothes before they go to the laundry.</li><li>Bring a few favorite photographs.</li></ul>`,
      ),
    ],
    [
      'Care conference invitation',
      'The quarterly review of a care plan.',
      mail(
        'Time to review the care plan',
        '<p>It is time for our quarterly conversation about the care plan. It takes about half an hour, in person or by phone.</p><p>Please reply with <strong>two times that suit you</strong>.</p>',
      ),
    ],
  ] as const;
  for (const [Name, Description, content] of library)
    await addToLibrary(tx, ADMIN, v.parse(LibraryContentInput, { Name, Description, ...content }));
}
