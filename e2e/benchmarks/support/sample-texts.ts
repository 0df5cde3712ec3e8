/** The number of the installation's first community, or of a later one. */
export const lineOf = (community: number) => `8035550${100 + community}`;
export const SENDER = lineOf(0);

/** Forty thousand different numbers, all in the range that is kept for fiction. Lines have an odd area code. */
export const numberOf = (at: number) =>
  `${200 + 2 * Math.floor(at / 100)}55501${String(at % 100).padStart(2, '0')}`;

export const addressOf = (at: number) => `kin${at}@family.example`;

/** One segment, even after the community's name and before how to stop. A label has letters, digits and hyphens. */
export const wordsOf = (label: string, name: string) =>
  `${label} Hello ${name}, the road is closed today. Please use the north gate.`;

/** The label in a text, a call's script or a mail's subject. It is empty where there is none, as in a recording. */
export const labelIn = (words: string) => /([\w-]+) Hello\b/.exec(words)?.[1] ?? '';

export const textOf = (label: string) => ({ SMSContent: { Content: wordsOf(label, '$$FirstName$$') } });

export const callOf = (label: string) => ({ VoiceContent: { Content: wordsOf(label, '$$FirstName$$') } });

export const mailOf = (label: string, html = `<p>${wordsOf(label, '$$FirstName$$')}</p>`) => ({
  EmailContent: {
    Display: 'Oak House',
    From: 'news@oak.example',
    ReplyTo: 'desk@oak.example',
    Subject: `${label} Hello`,
    Content: Buffer.from(html).toString('base64'),
  },
});
