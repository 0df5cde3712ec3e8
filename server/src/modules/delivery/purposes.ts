import { hasPermission, type Rights } from '@hearthline/shared-api';
import type { Channel } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import type { Contact } from '../people';
import type { Delivery } from './tables';

/** Why a message exists. The table's constraint says which cause each has. */
export type Purpose =
  | 'Broadcast'
  | 'Emergency'
  | 'Transaction'
  | 'Test'
  | 'Inbox'
  | 'Receipt'
  | 'FollowUp'
  | 'FollowUpReply'
  | 'FollowUpSafety';

/** In the order in which messages leave. */
export const PRIORITY = { emergency: 0, reply: 1, ordinary: 2 } as const;

/** One way to reach a person. A call has two, told apart by their method. */
export interface Way {
  channel: Channel;
  method: '' | 'Mobile' | 'Land Line';
}

/** A person at one destination, with what that destination has said about texts. */
export interface Addressee extends Way, Pick<Contact, 'hasStopped' | 'mayHaveOptedOut'> {
  contact: Contact;
  destination: string;
}

export interface Occasion {
  policy: Policy;
  /** The sender chose to send during the account's quiet hours. */
  ignoresQuietHours?: boolean;
  now: Date;
  timeZone: string;
}

/** Answers why the message may not go, if it may not. */
export type Rule = (to: Addressee, occasion: Occasion) => string | undefined;

/** All that differs between purposes. The plan, the forecast and the last check before sending each ask it. */
export interface Policy {
  purpose: Purpose;
  /** What reports call a message whose cause has no name. */
  label: string;
  priority: (typeof PRIORITY)[keyof typeof PRIORITY];
  /** The first that refuses gives the reason. */
  rules: Rule[];
  /** Its texts and calls wait for the end of a do-not-call window or of quiet hours. */
  keepsQuietHours: boolean;
  /** For the last check: resolves with a function that tells why one of these rows is no longer wanted, if that is so. */
  readLapses?(tx: AccountTx, deliveries: Delivery[]): Promise<(delivery: Delivery) => string | undefined>;
  /** Whether it goes from the number that it was planned with. Otherwise it goes from the account's present one. */
  keepsSender?(delivery: Delivery, ownLines: string[]): boolean;
  /** Somebody acts on its failure at once, so a message that has failed must never go after all. */
  isReplacedOnFailure?: boolean;
  /**
   * When only those who may see patients see its messages: never, when their number's thread is private, or always.
   * A broadcast is never private, since a gap in its results would itself tell who is a patient.
   */
  privacy: 'None' | 'WithThread' | 'Always';
  /** What it takes to read its words in a person's history. */
  permission?: string;
}

const policies = new Map<Purpose, Policy>();

/** The module that owns a purpose registers its policy, and sends with what this returns. */
export function registerPurpose(policy: Policy): Policy {
  policies.set(policy.purpose, policy);
  return policy;
}

/** Those whose words this reader may read in a person's history. */
export const purposesOpenTo = (reader: Rights) =>
  [...policies.values()]
    .filter(({ permission }) => !permission || hasPermission(reader, permission))
    .map(({ purpose }) => purpose);

export function policyOf({ purpose }: Pick<Delivery, 'purpose'>): Policy {
  const policy = policies.get(purpose);
  if (!policy) throw new Error(`No module has registered the purpose ${purpose}`);
  return policy;
}

const CAUSE_COLUMNS = [
  'occurrence_id',
  'transaction_id',
  'request_key',
  'survey_call_id',
  'reply_id',
] as const;

/** What led to a message: one of these columns. A message that is sent again also names its first send. */
export type Cause = Partial<Pick<Delivery, (typeof CAUSE_COLUMNS)[number] | 'first_occurrence_id'>>;

/** The column that is set, and its value. */
export const causeOf = (cause: Cause) =>
  CAUSE_COLUMNS.flatMap((column) => (cause[column] == null ? [] : [column, cause[column]])) as [
    string,
    string | number,
  ];

/** A condition on `delivery`. */
export function hasCause(cause: Cause) {
  const [column, value] = causeOf(cause);
  return sql<boolean>`${sql.ref(column)} = ${value}`;
}
