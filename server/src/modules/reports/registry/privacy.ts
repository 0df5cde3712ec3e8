import { sql } from 'kysely';
import { maySeeNumber } from '../../inbox';
import type { Asked } from './report';

/** A condition on a column of phone numbers: the thread with that number is open to this reader. */
export const isOpenNumber = ({ seesPatients }: Asked, number: string) =>
  seesPatients ? sql<boolean>`true` : maySeeNumber({ roles: [], permissions: [] }, sql.ref(number));

/** A condition on `delivery own`. A broadcast tells nothing of a patient, so it shows here as it does in its event's results. */
export const isOpenMessage = (asked: Asked) =>
  asked.seesPatients
    ? sql<boolean>`true`
    : sql<boolean>`(own.survey_call_id is null
        and (own.purpose <> 'Inbox' or ${isOpenNumber(asked, 'own.destination')}))`;

export const REPLIES = sql`reply join conversation on conversation.id = reply.conversation_id`;

/** A condition on `REPLIES`. */
export const isOpenReply = (asked: Asked) =>
  sql<boolean>`(not reply.is_hidden and ${isOpenNumber(asked, 'conversation.profile_number')})`;
