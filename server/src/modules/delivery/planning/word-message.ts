import { fillMergeFields, formatPhone, type Language, type Signature } from '@hearthline/shared-api';
import type { Channel, Question } from '@hearthline/shared-api/events';
import type { Contact } from '../../people';
import { fillLetter, type Letter, letterOf } from '../letters';
import type { CallScript, MailHeading } from '../tables';

/** What to say on each channel that is used, with its merge fields still in it. */
export interface Message {
  sms?: string;
  /** With a recording, the text is only what reports call it. */
  voice?: CallScript & { text: string };
  email?: MailHeading & { from: string; html: string };
}

/** The message in other languages. A channel that is absent was not translated. */
export type Translations = Partial<Record<Language, Message>>;

export interface Setting {
  /** The account's own number, or null when it has none. */
  line: string | null;
  /** The merge fields that are the same for everyone. */
  fields: Record<string, string>;
  customFields?: { Id: number; FieldName: string }[];
  /** Merge fields that differ from `fields` for some, by profile id. */
  ownFields?: Map<string, Record<string, string>>;
  translations?: Translations;
}

export interface Wording extends Partial<Signature> {
  channel: Channel;
  sender: string;
  /** A mail has a letter and its person's values in place of this. */
  body: string;
  letter?: Letter;
  values?: Record<string, string>;
  mail?: MailHeading;
  call?: CallScript;
  question?: Question;
  translated?: { language: Language; sourceBody: string; sourceLetter?: Letter };
}

export const exactWords = ({ body, letter, values }: Wording) =>
  letter ? fillLetter(letter.html, values) : body;

const letters = new WeakMap<object, Letter>();

function letterIn(email: NonNullable<Message['email']>): Letter {
  const letter = letters.get(email) ?? letterOf(email.html);
  letters.set(email, letter);
  return letter;
}

function valuesFor(
  contact: Contact,
  { fields, ownFields, customFields = [] }: Setting,
): Record<string, string> {
  return {
    ...fields,
    ...ownFields?.get(contact.profileId),
    ...Object.fromEntries(
      customFields.map(({ Id, FieldName }) => [FieldName, contact.customValues[Id] ?? '']),
    ),
    FirstName: contact.firstName,
    LastName: contact.lastName,
    PhoneNumber: formatPhone(contact.landLine || contact.mobilePhone),
    Mobile: formatPhone(contact.mobilePhone),
    EmailAddress: contact.email,
  };
}

/** Nothing is escaped here: HTML, TwiML and headers are escaped where they are made. */
function fill(values: Record<string, string>, { sms, voice, email }: Message, setting: Setting): Wording[] {
  const sender = setting.line ?? '';
  const wordings: Wording[] = [];
  if (sms) wordings.push({ channel: 'SMS', sender, body: fillMergeFields(sms, values) });
  if (voice) {
    const { text, ...call } = voice;
    wordings.push({ channel: 'Voice', sender, body: fillMergeFields(text, values), call });
  }
  if (email) {
    const { from, html: _letter, ...heading } = email;
    const mail = { ...heading, subject: fillMergeFields(heading.subject, values) };
    const letter = letterIn(email);
    const used = letter.fields.flatMap((name) => (Object.hasOwn(values, name) ? [[name, values[name]]] : []));
    wordings.push({
      channel: 'Email',
      sender: from,
      body: '',
      letter,
      values: Object.fromEntries(used),
      mail,
    });
  }
  return wordings;
}

/** The exact words for one person, in their own language where there is a translation. */
export function wordMessage(contact: Contact, message: Message, setting: Setting): Wording[] {
  const { language } = contact;
  const values = valuesFor(contact, setting);
  const inTheirs = fill(values, setting.translations?.[language] ?? {}, setting);
  return fill(values, message, setting).map((source) => {
    const theirs = inTheirs.find(({ channel }) => channel === source.channel);
    if (!theirs) return source;
    return {
      ...theirs,
      ...(source.values && { values: { ...source.values, ...theirs.values } }),
      translated: { language, sourceBody: source.body, sourceLetter: source.letter },
    };
  });
}
