import { hasPermission } from '@hearthline/shared-api';
import type { PreviewRequest } from '@hearthline/shared-api/content';
import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import type { Actor } from '../../core/http/actor';
import { forbidden, notFound } from '../../core/http/refusal';
import { exactWords, type Message, sanitizeHtml, signMessages, wordMessage } from '../delivery';
import { resolveRecipients } from '../people';
import { limitUse } from './limit-use';
import { readTranslations, translates, type Translator } from './language/translations';
import { unknownFieldsOf } from './message-content';
import { TRANSACTION } from './purposes';
import { settingOf } from './setting';
import { standIn } from './stand-in';

const TRANSLATE_WITHIN = 30 * SECOND;

export async function preview(context: Context, translator: Translator, actor: Actor, input: PreviewRequest) {
  const { database, config } = context;
  const { ProfileId, SourceLanguage: source, Sms, Voice, Subject, Html } = input;
  if (ProfileId && !hasPermission(actor, 'Profiles:Read'))
    throw forbidden('Previewing as a recipient needs the permission Profiles:Read.');
  const html = sanitizeHtml(Html).trim();
  const message: Message = {
    sms: Sms.trim(),
    voice: Voice.trim() ? { text: Voice.trim() } : undefined,
    email:
      Subject || html ? { from: '', display: '', replyTo: '', subject: Subject.trim(), html } : undefined,
  };
  const [contact] = ProfileId
    ? await database.asUser(actor, (tx) => resolveRecipients(tx, { groupIds: [], profileIds: [ProfileId] }))
    : [{ ...standIn(actor, { email: actor.userName }), language: source }];
  if (!contact) throw notFound('The profile');

  const WouldTranslate = contact.language !== source && translates(config, actor.features);
  const languages = WouldTranslate && input.Translate ? [contact.language] : [];
  if (languages.length > 0) {
    await limitUse(context, actor, 'model');
    await translator.prepare(actor.accountId, message, source, languages, TRANSLATE_WITHIN);
  }
  return database.asUser(actor, async (tx) => {
    const setting = await settingOf(tx, message, input.Location, input.Date ?? tx.now);
    const translations = await readTranslations(tx, message, source, languages);
    const written = wordMessage(contact, message, { ...setting, translations });
    const addressed = written.map((wording) => ({ ...wording, destination: contact.mobilePhone }));
    const wordings = await signMessages(tx, addressed, TRANSACTION);
    const on = (channel: string) => wordings.find((wording) => wording.channel === channel);
    const mail = on('Email');
    return {
      Sms: on('SMS')?.body ?? '',
      Voice: on('Voice')?.body ?? '',
      Subject: mail?.mail?.subject ?? '',
      Html: mail ? exactWords(mail) : '',
      Language:
        wordings.length > 0 && wordings.every(({ translated }) => translated) ? contact.language : source,
      WouldTranslate,
      UnknownFields: (await unknownFieldsOf(tx, message)).unknown,
    };
  });
}
