import * as v from 'valibot';
import { defineCall } from '../call';
import { id, requiredText } from '../fields';

/** What a key can be allowed. None of it reaches users, settings, releases or another account. */
export const API_KEY_SCOPES = {
  'roster:read': { label: 'Read profiles and groups', permissions: ['Profiles:Read', 'Groups:Read'] },
  'roster:write': {
    label: 'Keep profiles and groups up to date',
    permissions: ['Profiles', 'Groups'].flatMap((resource) =>
      ['Read', 'Create', 'Update', 'Delete'].map((action) => `${resource}:${action}`),
    ),
  },
  send: { label: 'Send broadcasts', permissions: ['Calendar Announcement:Create'] },
  results: { label: 'Read the calendar and delivery results', permissions: ['Calendar:Read'] },
  inbox: {
    label: 'Read and answer the SMS inbox',
    permissions: ['Inbox:Read', 'Inbox:Create', 'Inbox:Update'],
  },
};
export type ApiKeyScope = keyof typeof API_KEY_SCOPES;

const SCOPES = Object.keys(API_KEY_SCOPES) as ApiKeyScope[];
const Scope = v.picklist(SCOPES, `A scope is one of ${SCOPES.join(', ')}`);

export const ApiKey = v.object({
  Id: v.number(),
  Name: v.string(),
  Scopes: v.array(Scope),
  CreatedAt: v.string(),
  CreatedBy: v.string(),
  LastUsedAt: v.nullable(v.string()),
  RevokedAt: v.nullable(v.string()),
});
export type ApiKey = v.InferOutput<typeof ApiKey>;

export const listApiKeys = defineCall({
  method: 'GET',
  path: '/api/v2/apikeys',
  summary: "The account's API keys, newest first, without their secrets.",
  response: v.array(ApiKey),
});

export const issueApiKey = defineCall({
  method: 'POST',
  path: '/api/v2/apikeys',
  summary: 'Issue a key that a program sends as its bearer token. Only this answer ever shows it.',
  body: v.object({
    Name: requiredText('Name is required', 100, 'Name must not exceed 100 characters'),
    Scopes: v.pipe(
      v.array(Scope),
      v.nonEmpty('Choose at least one thing that the key may do'),
      v.maxLength(20),
    ),
  }),
  response: v.object({ ...ApiKey.entries, Key: v.string() }),
});

export const revokeApiKey = defineCall({
  method: 'DELETE',
  path: '/api/v2/apikeys/:id',
  summary: 'Revoke a key. It stops working at once.',
  params: v.object({ id: id('id') }),
});
