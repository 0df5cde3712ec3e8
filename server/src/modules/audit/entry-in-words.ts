import { RIGHT_LABELS } from '@hearthline/shared-api/administration';
import { describeDetails } from '@hearthline/shared-api/audit';
import type { Row } from '../../core/database/tables';
import { GLOSSARIES } from './screen-words';

type Details = Record<string, unknown>;
type Entry = Pick<Row<'audit_entry'>, 'account_id' | 'action' | 'subject' | 'user_name'>;

/** The first of these that an entry has is the name of its subject. */
const NAMING_DETAILS = ['name', 'Name', 'patient', 'conversation', 'number', 'report', 'task', 'to'];
/** These are about the user who did them, or whose name was typed. */
const OF_OWN_USER = /^(session|mfa|password|pins|studio)\./;
const IS_ID = /^(\d+|[\da-f-]{36})$/;

export const UNKNOWN_USER = 'An unknown username';

const wordIn = (words: Record<string, string> | undefined, key: string) =>
  words && Object.hasOwn(words, key) ? words[key] : undefined;

/** A refusal's reason lists rights inside a sentence. */
const withRightsInWords = (text: string) =>
  Object.entries(RIGHT_LABELS).reduce((said, [right, label]) => said.replaceAll(right, label), text);

function subjectOf(
  { account_id, action, subject, user_name }: Entry,
  details: Details,
  name: unknown,
): string {
  if (action.startsWith('release.') && Array.isArray(details.changes) && details.changes.length > 0)
    return details.changes.map(({ Name, To }: Details) => [Name, To].filter(Boolean).join(' ')).join(', ');
  if (name) return action.startsWith('user.') && subject ? `${String(name)} (${subject})` : String(name);
  if (OF_OWN_USER.test(action)) return user_name || UNKNOWN_USER;
  if (/^(artifact|rollout)\./.test(action)) return subject.replace('@', ' ');
  if (subject && !IS_ID.test(subject) && !action.startsWith('release.')) return subject;
  return account_id === null ? 'The installation' : 'This account';
}

/** An entry is worded as it is read, so that the oldest reads as well as the newest. */
export function entryInWords(entry: Entry, details: Details): { About: string; Summary: string } {
  const {
    names,
    values,
    of = [],
    subjects,
  } = GLOSSARIES.find(({ actions }) => actions.test(entry.action)) ?? {};
  const naming = NAMING_DETAILS.find((key) => details[key]) ?? '';
  const { [naming]: name, ...others } = details;
  // A renaming names its subject by the new name, and still shows both.
  const isRenaming = typeof name === 'object';
  const worded = wordIn(subjects, entry.subject);
  const request = worded && entry.action === 'request.forbidden' && { request: entry.subject };
  return {
    About: worded ?? subjectOf(entry, details, isRenaming ? Object(name).to : name),
    Summary: describeDetails(
      { ...(isRenaming ? details : others), ...request },
      {
        name: (key) => wordIn(names, key),
        value(text, key) {
          if (entry.action === 'user.changeRefused') return withRightsInWords(text);
          return (of.includes(key) ? wordIn(values, text) : undefined) ?? text;
        },
      },
    ),
  };
}
