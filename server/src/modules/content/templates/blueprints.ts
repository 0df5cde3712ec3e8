import { paginate, type Template, type TemplateQuery, textToHtml, toBase64 } from '@hearthline/shared-api';
import { notFound } from '../../../core/http/refusal';
import { BLUEPRINT_TEXTS, type BlueprintText } from './blueprint-texts';

function toBlueprint(
  { name, description, subject, message, more, withoutCall }: BlueprintText,
  at: number,
): Template {
  const letter = ['Dear $$FirstName$$,', message, more, 'The team at $$CommunityName$$'];
  return {
    ...{ ID: at + 1, TemplateID: at + 1, Type: 'Template', EventType: 'Announcements', Version: 1 },
    ...{ Name: name, Description: description, Location: '', Labels: [], IsDraft: false },
    ...{ GroupIds: [], ProfileIds: [], IncludeFamilies: false },
    ...{ SourceLanguage: 'English', VoiceMessageType: 'Broadcast' },
    ...{ smsSelected: true, voiceSelected: !withoutCall, emailSelected: true },
    SMSContent: { Content: `$$CommunityName$$: ${message}` },
    VoiceContent: {
      VoiceType: 'TextToSpeech',
      Content: `Hello, this is $$CommunityName$$. ${message}`,
      VoiceRecording: null,
      SurveyResponses: [],
      TransferToPhoneNumber: null,
    },
    EmailContent: {
      ...{ Display: '', From: '', ReplyTo: '', Attachments: [] },
      Subject: subject,
      Content: toBase64(letter.map((paragraph) => textToHtml(paragraph)).join('')),
    },
    ...{ CreatedBy: 'Hearthline', ModifiedBy: 'Hearthline' },
    ...{ CreatedDateTimeUTC: null, ModifiedDateTimeUTC: null, LastUsedDateTimeUTC: null },
  };
}

export const BLUEPRINTS = BLUEPRINT_TEXTS.map(toBlueprint);

export function readBlueprint(id: number): Template {
  const blueprint = BLUEPRINTS[id - 1];
  if (!blueprint) throw notFound(`Blueprint ${id}`);
  return blueprint;
}

export function searchBlueprints(
  query: Pick<TemplateQuery, 'filterType' | 'filterValue' | 'page' | 'perpage'>,
) {
  const found = BLUEPRINTS.filter(({ ID, Name, Description }) => {
    const fields = { All: `${Name}\n${Description}`, Name, Description, Label: '', ID: String(ID) };
    return fields[query.filterType].toLowerCase().includes(query.filterValue.toLowerCase());
  });
  const start = (query.page - 1) * query.perpage;
  return { Data: found.slice(start, start + query.perpage), Pagination: paginate(query, found.length) };
}
