import * as v from 'valibot';
import { defineCall } from '../call';
import { CHANNELS, EmailContent, SMSContent, VoiceContent } from '../events/content';
import { id, oneOf, optionalText, requiredText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { LANGUAGES } from '../rules/languages';
import { CONTENT_OF } from './content-draft';

export const LIBRARY_NAME_LENGTH = 50;
export const LIBRARY_DESCRIPTION_LENGTH = 450;
const BAD_NAME = 'Name is required and its max length is 50 characters';
const BAD_DESCRIPTION = 'Max length of description is 450 characters';
const NO_LANGUAGE = 'Input language is required';

export const LibraryDetails = v.object({
  Name: requiredText(BAD_NAME, LIBRARY_NAME_LENGTH, BAD_NAME),
  Description: v.nullish(
    v.pipe(v.string(BAD_DESCRIPTION), v.trim(), v.maxLength(LIBRARY_DESCRIPTION_LENGTH, BAD_DESCRIPTION)),
    '',
  ),
  Type: oneOf('Type', CHANNELS),
  SourceLanguage: v.nullish(
    v.pipe(v.string(NO_LANGUAGE), v.nonEmpty(NO_LANGUAGE), oneOf('SourceLanguage', LANGUAGES)),
    'English',
  ),
});

/** One channel's content, which `Type` names. That of the other two is left out or null. */
export const LibraryContentInput = v.pipe(
  v.object({
    ...LibraryDetails.entries,
    SMSContent: v.nullish(SMSContent, null),
    VoiceContent: v.nullish(VoiceContent, null),
    EmailContent: v.nullish(EmailContent, null),
    Version: v.nullish(id('Version')),
  }),
  v.check((content) => Boolean(content[CONTENT_OF[content.Type]]), 'Content Required'),
);
export type LibraryContentInput = v.InferOutput<typeof LibraryContentInput>;

export const LibraryEntry = v.object({
  ID: v.number(),
  Name: v.string(),
  Description: v.string(),
  Type: v.picklist(CHANNELS),
  SourceLanguage: v.picklist(LANGUAGES),
  /** The start of the text, a mail's subject, or a recording's file name. */
  Excerpt: v.string(),
  ModifiedBy: v.string(),
  ModifiedDateTimeUTC: v.string(),
  Version: v.number(),
});
export type LibraryEntry = v.InferOutput<typeof LibraryEntry>;

export const LibraryContent = v.object({
  ...LibraryEntry.entries,
  SMSContent: v.nullable(SMSContent),
  VoiceContent: v.nullable(VoiceContent),
  EmailContent: v.nullable(EmailContent),
});
export type LibraryContent = v.InferOutput<typeof LibraryContent>;

export const LIBRARY_SEARCH_FIELDS = ['Name', 'Description', 'Type', 'ID'] as const;
export const LIBRARY_SORT_FIELDS = [...LIBRARY_SEARCH_FIELDS, 'ModifiedDateTimeUTC'] as const;

const LibraryQuery = v.object({
  ...pageQuery(10),
  type: v.optional(oneOf('type', CHANNELS)),
  /** Without one, the name and the description are searched. */
  searchField: v.optional(oneOf('searchField', LIBRARY_SEARCH_FIELDS)),
  searchValue: optionalText('searchValue', 100),
  sortField: v.optional(oneOf('sortField', LIBRARY_SORT_FIELDS), 'Name'),
  sortDirection: v.optional(oneOf('sortDirection', ['asc', 'desc']), 'asc'),
});
export type LibraryQuery = v.InferOutput<typeof LibraryQuery>;

export const listLibraryContent = defineCall({
  method: 'GET',
  path: '/api/v2/content',
  summary: 'A page of the library, without the content itself.',
  query: LibraryQuery,
  response: v.object({ Data: v.array(LibraryEntry), Pagination }),
});

const params = v.object({ id: id('id') });

export const getLibraryContent = defineCall({
  method: 'GET',
  path: '/api/v2/content/:id',
  summary: 'One piece of library content.',
  params,
  response: LibraryContent,
});

export const createLibraryContent = defineCall({
  method: 'POST',
  path: '/api/v2/content',
  summary: 'Add a text, a voice message or an e-mail to the library.',
  body: LibraryContentInput,
  response: LibraryContent,
});

export const updateLibraryContent = defineCall({
  method: 'PUT',
  path: '/api/v2/content/:id',
  summary: 'Change library content. A stale Version gets 409 with the current copy.',
  params,
  body: LibraryContentInput,
  response: LibraryContent,
});

export const deleteLibraryContent = defineCall({
  method: 'DELETE',
  path: '/api/v2/content/:id',
  summary: 'Delete library content. Templates and events that took it keep their copy.',
  params,
});
