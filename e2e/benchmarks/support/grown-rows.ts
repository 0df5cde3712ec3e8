/**
 * The statements that fill an installation. They read `slot`, which has a row for each account and each `n` below its
 * size. `n` counts back from today, so an account of any size has the same roster and the same recent weeks, and a
 * larger one only a longer past. Rows go in oldest first, with the accounts mixed as they would be on disk.
 */

/** The people who are not archived. The newest send went to all of them. */
export const ROSTER = 500;
export const LINE = '2025550100';
const A_DAY = 5;
const SERIES = 2;
const WINGS = 8;
/** They have been texting for as long as the account has existed, and wrote a quarter of its replies. */
const REGULARS = 12;

const oneOf = (words: string, at: string) =>
  `(string_to_array('${words}', ' '))[1 + (${at}) % ${words.split(' ').length}]`;
const idOf = (n: string) => `md5(account_id || ' ' || (${n}))::uuid::text`;
const phoneOf = (n: string) =>
  `(200 + (first_number + ${n}) / 100 % 800) || '55501' || lpad(((first_number + ${n}) % 100)::text, 2, '0')`;
export const firstNameOf = (n: string) => oneOf('Ann Bo Carmen Dev Edith Femi Grace Hugo Inès Jun Karl', n);
export const lastNameOf = (n: string) =>
  `${oneOf('Ash Brook Cald Dun Elm Fair Glen Hart Kings Lang Marsh North Oak', `(${n}) / 4`)} || ${oneOf('by field ford ley ton well wood', `(${n}) / 4`)}`;
/** A household is a resident and two relatives, and there is one of the staff for each. */
export const typeOf = (n: string) => oneOf('Member Family Family Staff', n);
export const roomOf = (n: string) =>
  `case when (${n}) % 4 = 0 then (100 + (${n}) / 4 % 300)::text else '' end`;

const DAY = `((clock_now() at time zone 'America/New_York')::date - 1 - n / ${A_DAY})`;
const MOMENT = `((${DAY} + make_time(17 - n % ${A_DAY}, 0, 0)) at time zone 'America/New_York')`;
export const WORDS = `'The care conference is at two, in the garden room. Please tell the front desk if you cannot come.'`;
const CONTENT = `jsonb_build_object('SMSContent', jsonb_build_object('Content', ${WORDS}), 'EmailContent', null, 'VoiceContent', null)`;
const IS_SERIES = `n % ${A_DAY} < ${SERIES}`;
const IS_PATIENT = `n >= ${ROSTER} and n % 40 = 3`;
const OLDEST_FIRST = 'order by n desc, account_id';
/** Identities are given, so that rows can name each other without a join. */
const keyOf = (n: string) => `(first_number + ${n} + 1)`;
const WRITER = `case when n % 4 = 0 then n / 4 % ${REGULARS} else n / 4 end`;

const deliveries = (rows: string) => `
  insert into delivery (id, account_id, purpose, privacy, occurrence_id, channel, priority, profile_id, first_name, last_name, user_type, room,
    destination, method, sender, body, language, status, sent_by, attempts, claimed_at, sent_at, provider_id, created_at)
  select gen_random_uuid(), account_id, 'Broadcast', 'None', ${keyOf('n')}, 'SMS', 1, ${idOf('person')},
    ${firstNameOf('person')}, ${lastNameOf('person')}, ${typeOf('person')}, ${roomOf('person')}, ${phoneOf('person')},
    'Mobile', '${LINE}', ${WORDS}, 'English', case when person % 33 = 7 then 'Failed' else 'Delivered' end, 'Front Desk', 1,
    ${MOMENT}, ${MOMENT}, 'SM' || md5(account_id || ' ' || n || ' ' || person), ${MOMENT}
  from ${rows} ${OLDEST_FIRST}`;

export const GROWN_ROWS = [
  `insert into profile (account_id, id, external_id, user_type, first_name, last_name, first_name_folded,
    last_name_folded, language, room, job_classification, staff_role, mobile_phone, land_line, email, address, city,
    state, zip_code, sms_opt_in, mobile_phone_opt_in, land_line_opt_in, email_opt_in, opted_out, birthday, created_at,
    is_on_roster, archive_reason, archived_at)
  select account_id, ${idOf('n')}, 'P' || n, ${typeOf('n')}, ${firstNameOf('n')}, ${lastNameOf('n')},
    lower(${firstNameOf('n')}), lower(${lastNameOf('n')}), 'English', ${roomOf('n')}, '', '', ${phoneOf('n')}, '',
    'person' || n || '@example.org', n || ' Main Street', 'Springfield', 'MA', '01101', true, true, false, true, '{}',
    date '1935-01-01' + n % 9000, ${MOMENT}, not (${IS_PATIENT}),
    case when n >= ${ROSTER} and not (${IS_PATIENT}) then 'MovedOut' end,
    case when n >= ${ROSTER} and not (${IS_PATIENT}) then ${MOMENT} end
  from slot ${OLDEST_FIRST}`,

  `insert into relationship (account_id, first_id, second_id, name)
  select account_id, least(own, resident), greatest(own, resident), 'Daughter'
  from slot, lateral (select ${idOf('n')} collate "C" as own, ${idOf('n - n % 4')} collate "C" as resident) pair
  where n % 4 in (1, 2) ${OLDEST_FIRST}`,

  `insert into profile_group (account_id, id, name, group_type, parent_id)
  select account_id, 100000 + ${keyOf('n')}, case n when 0 then 'Assisted Living' else 'Wing ' || n end, 1,
    case when n between 1 and ${WINGS / 2} then 100000 + ${keyOf('0')} end
  from slot where n <= ${WINGS} order by n`,

  `insert into group_member (account_id, group_id, profile_id)
  select account_id, 100000 + ${keyOf(`1 + n / 4 % ${WINGS}`)}, ${idOf('n')} from slot where n % 4 < 3 ${OLDEST_FIRST}`,

  `insert into text_stop (account_id, number) select account_id, ${phoneOf('n')} from slot where n % 50 = 21`,

  `insert into failed_destination (account_id, channel, destination, error, privacy)
  select account_id, 'SMS', ${phoneOf('n')}, 'The number is not in service.', 'None' from slot where n % 33 = 7`,

  `insert into private_number (account_id, number) select account_id, ${phoneOf('n')} from slot where ${IS_PATIENT}`,

  `insert into conversation (account_id, id, account_number, profile_number, is_read, ordered_at)
  select account_id, ${keyOf('n / 4')}, '${LINE}', ${phoneOf('n / 4')}, n >= 40, ${MOMENT}
  from slot where n % 4 = 0 ${OLDEST_FIRST}`,

  `insert into reply (account_id, conversation_id, provider_id, body, is_sandbox, received_at)
  select account_id, ${keyOf(WRITER)}, 'SM' || md5(account_id || ' ' || n), 'Thank you, I will be there at two.', false, ${MOMENT}
  from slot ${OLDEST_FIRST}`,

  `insert into reply_person (account_id, conversation_id, reply_id, profile_id, first_name, last_name, user_type, is_private)
  select reply.account_id, conversation_id, reply.id, profile.id, first_name, last_name, user_type, not is_on_roster
  from reply join conversation on conversation.id = conversation_id
  join profile on profile.account_id = reply.account_id and mobile_phone = profile_number`,

  // Each day has an occurrence of every series, and the rest are events of their own.
  `insert into event (account_id, id, name, description, location, start_date, send_time, group_ids, profile_ids,
    source_language, content, created_by, created_at, rrule, next_date)
  select account_id, ${keyOf('n')}, 'Reminder ' || n, '', '',
    ${DAY} - case when ${IS_SERIES} then size / ${A_DAY} - 1 else 0 end, (17 - n % ${A_DAY}) || ':00', '{}',
    array[${idOf('n')}], 'English', ${CONTENT}, 'Front Desk', ${MOMENT},
    case when ${IS_SERIES} then 'FREQ=DAILY' end, case when ${IS_SERIES} then ${DAY} + 3 end
  from slot where n < ${SERIES} or not ${IS_SERIES} ${OLDEST_FIRST}`,

  `insert into occurrence (account_id, id, event_id, local_date, due_at, status, recipients_type, details, content)
  select account_id, ${keyOf('n')}, ${keyOf(`case when ${IS_SERIES} then n % ${A_DAY} else n end`)}, ${DAY}, ${MOMENT},
    'Started', 'Family', jsonb_build_object('name', 'Reminder ' || n, 'description', '', 'location', '', 'category', 'Activity',
      'group_ids', '[]'::jsonb, 'profile_ids', jsonb_build_array(${idOf('n')}), 'channels', '["SMS"]'::jsonb), ${CONTENT}
  from slot ${OLDEST_FIRST}`,

  // The day after tomorrow, so that nothing comes due while it is measured.
  `insert into occurrence (account_id, id, event_id, local_date, due_at, recipients_type)
  select account_id, 1000000 + ${keyOf('n')}, ${keyOf('n')}, ${DAY} + 3, ${MOMENT} + interval '3 days', 'Family'
  from slot where n < ${SERIES}`,

  deliveries(`(select *, n as person from slot where n > 0) one_each`),
  deliveries(
    `(select account_id, first_number, 0 as n, n as person from slot where n < ${ROSTER} and (first_number = 0 or n = 0)) newest`,
  ),

  `insert into send_household (account_id, occurrence_id, resident_id, resident_first_name, resident_last_name, room,
    relative_id, relationship)
  select account_id, ${keyOf(`case when first_number = 0 and n < ${ROSTER} then 0 else n end`)}, ${idOf('n - n % 4')},
    ${firstNameOf('n - n % 4')}, ${lastNameOf('n')}, ${roomOf('n - n % 4')}, ${idOf('n')}, 'Daughter'
  from slot where n % 4 in (1, 2) ${OLDEST_FIRST}`,
];
