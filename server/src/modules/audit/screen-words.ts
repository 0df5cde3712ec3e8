// An entry stores the names that programs use. These are the screens' words for them, which reading and searching share.
import { RIGHT_LABELS, FEATURE_NAMES } from '@hearthline/shared-api/administration';
import { API_KEY_SCOPES } from '@hearthline/shared-api/identity';
import { ARCHIVE_REASON_LABELS, PROFILE_LABELS } from '@hearthline/shared-api/people';
import type { Route } from '../../core/http/route';

type Words = Record<string, string>;

export interface Glossary {
  actions: RegExp;
  /** For the names of details. */
  names?: Words;
  /** For the values of the details in `of`. */
  values?: Words;
  of?: string[];
  subjects?: Words;
}

const labelsOf = (named: Record<string, { label: string }>): Words =>
  Object.fromEntries(Object.entries(named).map(([key, { label }]) => [key, label]));

const FEATURE_LABELS = labelsOf(FEATURE_NAMES);

/** What each route needs, by the subject under which a refusal records it. */
const needs: Words = {};

export function registerGates(routes: Route[]): void {
  for (const { call, access } of routes) {
    if (access === 'public') continue;
    const label = (right: string) => RIGHT_LABELS[right] ?? right;
    const parts = [
      access.role && `${label(access.role)} role`,
      [access.permission ?? []].flat().map(label).join(' or '),
    ];
    const words = parts.filter(Boolean).join(' and ') || FEATURE_LABELS[access.feature ?? ''];
    if (words) needs[`${call.method} ${call.path}`] = words;
  }
}

export const GLOSSARIES: Glossary[] = [
  {
    actions: /^user\./,
    names: { StartPath: 'Start page', RequiresMfa: 'Require MFA' },
    values: RIGHT_LABELS,
    of: ['granted', 'revoked', 'roles', 'permissions'],
  },
  {
    actions: /^request\.forbidden$/,
    names: { feature: 'Switched off' },
    values: FEATURE_LABELS,
    of: ['feature'],
    subjects: needs,
  },
  {
    actions: /^account\./,
    names: {
      UserTypeMappings: 'Type labels',
      SenderDisplayName: 'Sender name',
      SenderEmailAddress: 'Sender address',
      ReplyToEmailAddress: 'Reply-to address',
      InputLanguageDefaultValue: 'Staff write in',
      AllowInputLanguageSelection: 'Let staff choose another language',
      EnabledFeatures: 'Features switched on',
      RequiresMfa: 'Require MFA of every user',
      IconUsersOnly: 'Users are managed elsewhere',
    },
    values: FEATURE_LABELS,
    of: ['EnabledFeatures'],
  },
  { actions: /^apiKey\./, names: { scopes: 'May' }, values: labelsOf(API_KEY_SCOPES), of: ['scopes'] },
  {
    actions: /^session\.started$/,
    names: { way: 'By' },
    values: { reset: 'password reset link', activation: 'invitation', saml: 'SAML', partner: 'the partner' },
    of: ['way'],
  },
  {
    actions: /^(saml|partner|iconRedirect)\.updated$/,
    names: {
      fields: 'Changed',
      isEnabled: 'Switched on',
      facilityId: 'Facility ID',
      linksUsers: 'Let staff link their users',
      target: 'Site',
    },
    values: {
      IsEnabled: 'Let staff log in with SAML',
      SignInName: 'Sign-in name',
      SignInUrl: 'Sign-in address',
      Certificates: 'Signing certificate',
      EmailAttribute: 'E-mail attribute',
      LogoutUrl: 'Logout address',
    },
    of: ['fields'],
  },
  {
    actions: /^profile\./,
    values: {
      ...PROFILE_LABELS,
      ...ARCHIVE_REASON_LABELS,
      RelatedProfiles: 'Family',
      CustomFields: 'Custom fields',
    },
    of: ['changed', 'reason'],
  },
  { actions: /^channel\./, subjects: { SMS: 'Texts', Voice: 'Calls', Email: 'E-mails' } },
  { actions: /^rollout\./, names: { percent: 'Percentage of all accounts' } },
  {
    actions: /^setting\./,
    subjects: {
      defaultprofiletablelayout: 'Default columns of Profiles',
      'first-steps-hidden': 'First steps hidden',
    },
  },
];
