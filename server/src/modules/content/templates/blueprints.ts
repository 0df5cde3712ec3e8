import { paginate, textToHtml, toBase64 } from '@hearthline/shared-api';
import { type Template, TemplateInput, type TemplateQuery } from '@hearthline/shared-api/content';
import * as v from 'valibot';
import { notFound } from '../../../core/http/refusal';
import { BLUEPRINT_TEXTS, type BlueprintText } from './blueprint-texts';

function toBlueprint(text: BlueprintText, at: number): Template {
  const letter = ['Dear $$FirstName$$,', text.message, text.more, 'The team at $$CommunityName$$'];
  const html = letter.map((paragraph) => textToHtml(paragraph)).join('');
  // The schema fills in what an empty form starts with.
  const form = v.parse(TemplateInput, {
    Name: text.name,
    Description: text.description,
    IsDraft: false,
    SMSContent: { Content: `$$CommunityName$$: ${text.message}` },
    VoiceContent: { Content: `Hello, this is $$CommunityName$$. ${text.message}` },
    EmailContent: { Subject: text.subject, Content: toBase64(html) },
  });
  return {
    ...form,
    ID: at + 1,
    TemplateID: at + 1,
    Type: 'Template',
    Version: 1,
    Labels: [],
    smsSelected: true,
    voiceSelected: !text.withoutCall,
    emailSelected: true,
    CreatedBy: 'Hearthline',
    ModifiedBy: 'Hearthline',
    CreatedDateTimeUTC: null,
    ModifiedDateTimeUTC: null,
    LastUsedDateTimeUTC: null,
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
