import * as v from 'valibot';
import { defineCall } from '../call';
import { CHANNELS } from '../events/content';
import { flag, id, oneOf, optionalText, requiredText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { Template, TEMPLATE_EVENT_TYPES, TemplateInput } from './template';

export const TEMPLATE_FILTERS = ['All', 'Name', 'Description', 'Label', 'ID'] as const;
export const TEMPLATE_SORTS = [
  'Name',
  'Description',
  'ID',
  'ModifiedDateTimeUTC',
  'LastUsedDateTimeUTC',
] as const;
/** The `accountId` under which blueprints are read. */
export const BLUEPRINT_ACCOUNT = 0;

const params = v.object({ id: id('id') });
const filter = {
  filterType: v.optional(oneOf('filterType', TEMPLATE_FILTERS), 'All'),
  filterValue: optionalText('filterValue', 200),
};
const TemplatePage = v.object({ Data: v.array(Template), Pagination });

const TemplateQuery = v.object({
  ...filter,
  ...pageQuery(10),
  search: optionalText('search', 200),
  isDraft: v.optional(flag('isDraft'), false),
  eventType: v.optional(oneOf('eventType', TEMPLATE_EVENT_TYPES), 'Announcements'),
  sortField: v.optional(oneOf('sortField', TEMPLATE_SORTS), 'Name'),
  sortDirection: v.optional(oneOf('sortDirection', ['asc', 'desc']), 'asc'),
});
export type TemplateQuery = v.InferOutput<typeof TemplateQuery>;

export const listTemplates = defineCall({
  method: 'GET',
  path: '/api/v2/template',
  summary: 'Templates or drafts. Files are named, and their data is never included.',
  query: TemplateQuery,
  response: TemplatePage,
});

export const TemplateDetail = v.object({
  ...Template.entries,
  SelectedGroups: v.array(v.object({ Id: v.number(), Name: v.string(), RecipientCount: v.number() })),
  /** Empty for a caller who may not read profiles. */
  SelectedProfiles: v.array(v.object({ CustomerProfileID: v.string(), Name: v.string() })),
  /** How many of its groups and profiles have been deleted since it was saved. Their ids are left out. */
  DeletedRecipients: v.number(),
});
export type TemplateDetail = v.InferOutput<typeof TemplateDetail>;

export const getTemplate = defineCall({
  method: 'GET',
  path: '/api/v2/template/:id',
  summary: 'One template, with the names of its recipients.',
  params,
  response: TemplateDetail,
});

export const createTemplates = defineCall({
  method: 'POST',
  path: '/api/v2/template',
  summary: 'Add templates or drafts. A repeated Idempotency-Key header saves over those it first made.',
  query: v.object({ autosave: v.optional(flag('autosave'), false) }),
  body: v.pipe(
    v.array(TemplateInput, 'The body must be an array of templates'),
    v.nonEmpty('The body must hold at least one template'),
    v.maxLength(100, 'The body must hold at most 100 templates'),
  ),
  response: v.array(Template),
});

export const updateTemplate = defineCall({
  method: 'PUT',
  path: '/api/v2/template/:id/:suffix',
  summary: 'Replace a template. The suffix `autosave` needs the Version, and changes drafts only.',
  params: v.object({ id: id('id'), suffix: oneOf('suffix', ['template', 'transactional', 'autosave']) }),
  body: TemplateInput,
  response: Template,
});

export const deleteTemplate = defineCall({
  method: 'DELETE',
  path: '/api/v2/template/:id',
  summary: 'Delete a template. Events that were made from it keep their copy.',
  params,
});

export const deleteTemplates = defineCall({
  method: 'POST',
  path: '/api/v2/template/batchdelete',
  summary: 'Delete several templates, and name each that could not be.',
  body: v.pipe(
    v.array(id('A template id'), 'The body must be an array of ids'),
    v.maxLength(1000, 'The body must hold at most 1,000 ids'),
  ),
  response: v.object({
    Deleted: v.array(v.number()),
    Errors: v.array(v.object({ ID: v.number(), Message: v.string() })),
  }),
});

export const listTemplateAccounts = defineCall({
  method: 'GET',
  path: '/api/v2/account/templatesources',
  summary: "The organization's other accounts in which the caller may read templates.",
  response: v.array(v.object({ Id: v.number(), Name: v.string() })),
});

const pickerQuery = v.object({ ...filter, ...pageQuery(50) });

export const listAccountTemplates = defineCall({
  method: 'GET',
  path: '/api/v2/account/:id/templates',
  summary: "The finished templates of this account or, without their recipients, another's.",
  params,
  query: pickerQuery,
  response: TemplatePage,
});

export const listBlueprints = defineCall({
  method: 'GET',
  path: '/api/v2/account/blueprints/templates',
  summary: 'The ready-made messages that every account may start from.',
  query: pickerQuery,
  response: TemplatePage,
});

export const getSourceTemplate = defineCall({
  method: 'GET',
  path: '/api/v2/account/template/:id',
  summary:
    "A template to copy: a blueprint (accountId 0), this account's, or another's with its files' data.",
  params,
  query: v.object({ accountId: v.optional(id('accountId')) }),
  response: Template,
});

const TransactionRequest = v.object({
  ProfileId: requiredText('ProfileId is required', 100, 'ProfileId must not exceed 100 characters'),
  /** The value of each blank, by its name. */
  Blanks: v.nullish(
    v.record(v.string(), requiredText('A blank needs a value', 600, 'A value is too long')),
    {},
  ),
  /** The caller's own name for this send, such as the number of a visit. */
  Reference: optionalText('Reference', 200),
});
export type TransactionRequest = v.InferOutput<typeof TransactionRequest>;

export const sendTransactional = defineCall({
  method: 'POST',
  path: '/api/v2/template/:id/send',
  summary:
    'Send a transactional template to one person. A repeated Idempotency-Key header sends nothing more.',
  params,
  body: TransactionRequest,
  response: v.object({
    TransactionID: v.number(),
    Deliveries: v.array(v.object({ Channel: v.picklist(CHANNELS), Status: v.string(), Note: v.string() })),
  }),
});
