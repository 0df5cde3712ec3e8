import type { Tx } from '../core/database/database';
import type { Tables } from '../core/database/tables';

/** The modules in their order, each with the tables that it alone may change. */
export const OWNERS = [
  { module: 'audit', tables: ['audit_entry'] },
  {
    module: 'identity',
    tables: [
      'organization',
      'account',
      'phone_line',
      'custom_field',
      'account_setting',
      'staff_user',
      'membership',
      'session',
      'exchange_token',
      'access_key',
      'familiar_address',
      'api_key',
      'staff_mail',
      'staff_notice',
      'saml_provider',
      'partner_link',
      'partner_link_key',
      'spent_token',
    ],
  },
  {
    module: 'releases',
    tables: [
      'artifact',
      'artifact_content',
      'release',
      'channel',
      'channel_move',
      'bundled_version',
      'rollout',
      'session_pin',
      'publish_token',
      'load_failure',
    ],
  },
  { module: 'documents', tables: ['document'] },
  { module: 'tabular', tables: [] },
  {
    module: 'people',
    tables: [
      'profile',
      'text_stop',
      'likely_opt_out',
      'consent_change',
      'failed_destination',
      'profile_group',
      'group_category',
      'group_member',
      'relationship',
      'roster_change',
    ],
  },
  {
    module: 'delivery',
    tables: [
      'delivery',
      'letter',
      'hand_notice',
      'send_total',
      'send_change',
      'suspect_destination',
      'send_pace',
      'bounce_outage',
      'account_channel',
    ],
  },
  {
    module: 'conversations',
    tables: ['conversation', 'reply', 'reply_person', 'reply_picture', 'open_question', 'private_number'],
  },
  {
    module: 'content',
    tables: [
      'editor_image',
      'library_content',
      'studio_session',
      'translation',
      'label',
      'template',
      'template_transaction',
    ],
  },
  { module: 'inbox', tables: ['inbox_change'] },
  {
    module: 'scheduling',
    tables: ['event', 'occurrence', 'event_request', 'send_household', 'on_demand_message', 'on_demand_call'],
  },
  {
    module: 'followup',
    tables: [
      'follow_up_programme',
      'question_list',
      'question_item',
      'patient',
      'patient_image',
      'survey_call',
      'patient_event',
    ],
  },
  { module: 'reports', tables: ['scheduled_report'] },
] as const;

type Owner = (typeof OWNERS)[number];

type EarlierTable<Module, List = typeof OWNERS> = List extends readonly [
  infer First extends Owner,
  ...infer Rest,
]
  ? First['module'] extends Module
    ? never
    : First['tables'][number] | EarlierTable<Module, Rest>
  : never;

/** A module's transaction holds its own tables, and the views that earlier modules publish of theirs. */
export type ModuleTx<Module extends Owner['module']> = Tx<
  Extract<Owner, { module: Module }>['tables'][number],
  Extract<keyof Tables, `published.${EarlierTable<Module>}`>
>;
