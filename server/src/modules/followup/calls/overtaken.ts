import { sql } from 'kysely';

export const OVERTAKEN = 'A later call was due as well, and stands for both.';

/** A condition on `survey_call`: a later automatic call of its patient has come due. */
export const IS_OVERTAKEN = sql<boolean>`exists (
  select from survey_call later
  where later.patient_id = survey_call.patient_id and later.call_type = 'Auto' and later.telephony_status <> 'Cancelled'
    and later.send_at <= clock_now() and (later.send_at, later.id) > (survey_call.send_at, survey_call.id))`;
