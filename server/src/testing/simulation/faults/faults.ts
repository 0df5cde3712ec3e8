import type { Invariant } from '../violation';

/** A mistake that somebody might make, as a change to one text of a file under `server/src`. */
export interface Fault {
  name: string;
  /** The invariant that must catch it. */
  breaks: Invariant;
  file: string;
  from: string;
  to: string;
}

export const FAULTS: Fault[] = [
  {
    name: 'A broadcast ignores STOP',
    breaks: 1,
    file: 'modules/delivery/planning/rules.ts',
    from: '[notArchived, onProfile, notStopped, optedIn,',
    to: '[notArchived, onProfile, optedIn,',
  },
  {
    name: 'Their families are reached through an archived resident',
    breaks: 1,
    file: 'modules/people/contacts.ts',
    from: "user_type = 'Member' and archived_at is null and (",
    to: "user_type = 'Member' and (",
  },
  {
    name: 'The same words go to a shared number once for each person',
    breaks: 2,
    file: 'modules/delivery/planning/plan-deliveries.ts',
    from: '  markDuplicates(rows);',
    to: '',
  },
  {
    name: 'What is held for the night is held for a day more',
    breaks: 2,
    file: 'modules/delivery/planning/judge.ts',
    from: 'time < end ? 0 : 1',
    to: 'time < end ? 1 : 2',
  },
  {
    name: 'The second answer from a shared phone overwrites the first',
    breaks: 3,
    file: 'modules/conversations/questions/match-answer.ts',
    from: 'inOrder.find(({ answeredAt }) => !answeredAt)',
    to: 'inOrder.at(0)',
  },
  {
    name: 'A Messages tab shows the texts of whoever had the number',
    breaks: 3,
    file: 'modules/inbox/profile-messages.ts',
    from: 'id in (select reply_id from published.reply_person where profile_id = ${profileId})',
    to: 'conversation_id in (select id from published.conversation where profile_number = ${number})',
  },
  {
    name: 'A call that nobody heard counts as reached',
    breaks: 4,
    file: 'modules/delivery/outcomes/reached.ts',
    from: "('Sent', 'Delivered', 'Answered', 'Voicemail')",
    to: "('Sent', 'Delivered', 'Answered', 'Voicemail', 'NoAnswer')",
  },
  {
    name: 'The summary counts a shared message twice',
    breaks: 4,
    file: 'modules/reports/results/summary.ts',
    from: 'total(...SENT_STATUSES)',
    to: "total(...SENT_STATUSES, 'Duplicate')",
  },
  {
    name: "Every user's transaction sees patients",
    breaks: 5,
    file: 'core/database/database.ts',
    from: '!whatIsMissing(SEE_PATIENTS, viewer, [])',
    to: 'true',
  },
  {
    name: 'A thread with a patient is never marked private',
    breaks: 5,
    file: 'migrations/049-patient-privacy.ts',
    from: 'new.is_private := is_private_number(new.account_id, new.profile_number);',
    to: 'new.is_private := false;',
  },
];
