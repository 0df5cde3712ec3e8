/** The statements that give one account a roster and weekly sends to all of it, with what follows from those. */
import { firstNameOf, lastNameOf, roomOf, typeOf, WORDS } from './grown-rows';

/** The latest send's event and occurrence. That of each earlier week is one less. */
export const LATEST_SEND = 900_100;
/** One person, with a dead mobile, whom the searches look for. The others' names are shared by many. */
export const SOUGHT = { id: 'person-7', lastName: 'Quimby' };

const idOf = (n: string) => `'person-' || (${n})`;
const phoneOf = (n: string) => `(520 + (${n}) / 100) || '55501' || lpad(((${n}) % 100)::text, 2, '0')`;
/** A number from 0 to 99 that is the same in every run. */
const chance = (of: string) => `(hashtext(concat(${of})) & 2147483647) % 100`;

const DAY = `((clock_now() at time zone 'America/New_York')::date - 1 - 7 * week)`;
const MOMENT = `((${DAY} + time '10:00') at time zone 'America/New_York')`;
const LINE = `(select number from phone_line where account_id = current_account_id() and purpose = 'account')`;
const SEND = `(${LATEST_SEND} - week)`;
const LETTER = `md5('letter')::uuid`;
const HAS_DEAD_MOBILE = 'n % 50 = 7';
const HAS_DEAD_ADDRESS = 'n % 100 = 13';
/** Some brothers and sisters share one phone. */
const SHARES = 'n % 40 = 2';
const MOBILE = phoneOf(`n - (${SHARES})::integer`);
const ADDRESS = `'person' || n || '@example.org'`;
const LAST_NAME = `case n when 7 then '${SOUGHT.lastName}' else ${lastNameOf('n')} end`;

/** Every send is a text, every other one a mail too, and every fourth a call as well. */
const CHANNELS = `(values ('SMS', 1), ('Email', 2), ('Voice', 4)) way (channel, every)`;
const CONTENT = `jsonb_build_object('SMSContent', jsonb_build_object('Content', ${WORDS}),
  'EmailContent', case when week % 2 = 0 then jsonb_build_object('Content', encode('News', 'base64'), 'Subject', 'News',
    'Display', 'Front Desk', 'From', 'desk@example.org', 'Attachments', '[]'::jsonb) end,
  'VoiceContent', case when week % 4 = 0 then jsonb_build_object('Content', ${WORDS}, 'SurveyResponses', '[]'::jsonb) end)`;
const deliveryOf = (n: string) => `md5(concat(current_account_id(), ' ', week, channel, ${n}))::uuid`;
const IS_DUPLICATE = `(${SHARES} and channel <> 'Email')`;
const STATUS = `case when ${IS_DUPLICATE} then 'Duplicate'
  when channel = 'Email' then case when ${HAS_DEAD_ADDRESS} then 'Failed' when n % 20 = 4 then 'Skipped' else 'Sent' end
  when ${HAS_DEAD_MOBILE} or ${chance(`n, channel, week`)} = 0 then 'Failed'
  when channel = 'SMS' then 'Delivered' when ${chance(`n, ' ', week`)} < 15 then 'NoAnswer' else 'Answered' end`;

export interface Year {
  people: number;
  weeks: number;
  /** What the mails say after a greeting, which is another for each person. */
  html: string;
}

export function yearRows({ people, weeks: count, html }: Year): string[] {
  const everyone = `generate_series(0, ${people - 1}) n`;
  const weeks = `generate_series(${count - 1}, 0, -1) week`;
  /** A few in each hundred, and others each week. */
  const someEachWeek = (what: string, percent: number) =>
    `${weeks}, ${everyone} where ${chance(`'${what}', week, ' ', n`)} < ${percent}`;
  const repliers = `${someEachWeek('reply', 3)} and not ${SHARES}`;
  const replyId = `(1000000 + (${count} - week) * ${people} + n)`;

  return [
    `insert into profile (id, external_id, user_type, first_name, last_name, first_name_folded, last_name_folded, language,
      room, job_classification, staff_role, mobile_phone, land_line, email, address, city, state, zip_code, sms_opt_in,
      mobile_phone_opt_in, land_line_opt_in, email_opt_in, opted_out, birthday)
    select ${idOf('n')}, 'P' || n, ${typeOf('n')}, ${firstNameOf('n')}, ${LAST_NAME}, lower(${firstNameOf('n')}),
      lower(${LAST_NAME}), 'English', ${roomOf('n')}, '', '', ${MOBILE}, '', ${ADDRESS}, n || ' Main Street', 'Springfield',
      'MA', '01101', true, true, false, n % 20 <> 4, '{}', date '1935-01-01' + n % 9000
    from ${everyone}`,

    `insert into relationship (first_id, second_id, name)
    select least(own, resident), greatest(own, resident), 'Daughter'
    from ${everyone}, lateral (select (${idOf('n')}) collate "C" as own, (${idOf('n - n % 4')}) collate "C" as resident) pair
    where n % 4 in (1, 2)`,

    `insert into profile_group (id, name, group_type) values (${LATEST_SEND}, 'Everyone on the newsletter', 1)`,
    `insert into group_member (group_id, profile_id) select ${LATEST_SEND}, ${idOf('n')} from ${everyone}`,

    `insert into event (id, name, description, location, start_date, send_time, group_ids, profile_ids, source_language,
      content, created_by, created_at)
    select ${SEND}, 'Weekly news', '', '', ${DAY}, '10:00', array[${LATEST_SEND}], '{}', 'English', ${CONTENT}, 'Front Desk', ${MOMENT}
    from ${weeks}`,

    `insert into occurrence (id, event_id, local_date, due_at, status, recipients_type)
    select ${SEND}, ${SEND}, ${DAY}, ${MOMENT}, 'Started', 'Family' from ${weeks}`,

    `insert into letter (id, html) values (${LETTER}, $html$<p>Dear $$FirstName$$ ($$EmailAddress$$),</p>${html}$html$)`,

    `insert into delivery (id, purpose, privacy, occurrence_id, channel, priority, profile_id, first_name, last_name, user_type,
      room, destination, method, sender, body, letter_id, letter_values, mail, has_bounce_address, language, status, error,
      fault, duplicate_of, sent_by, attempts, claimed_at, sent_at, created_at)
    select ${deliveryOf('n')}, 'Broadcast', 'None', ${SEND}, channel, 2, profile_id, first_name, last_name, user_type, room,
      case channel when 'Email' then address else mobile end, case channel when 'Voice' then 'Mobile' else '' end, ${LINE},
      case channel when 'Email' then '' else ${WORDS} end, case channel when 'Email' then ${LETTER} end,
      case channel when 'Email' then jsonb_build_object('FirstName', first_name, 'EmailAddress', address) end,
      case channel when 'Email' then '{"display": "Front Desk", "replyTo": "desk@example.org", "subject": "News"}'::jsonb end,
      channel = 'Email', 'English', status, case status when 'Failed' then 'It could not be reached.' else '' end,
      case status when 'Failed' then 'destination' end, case when ${IS_DUPLICATE} then ${deliveryOf('n - 1')} end,
      'Front Desk', has_left::integer, case when has_left then at end, case when has_left then at end, at
    from (select week, ${MOMENT} as at from ${weeks} offset 0) send
    cross join lateral (
      select *, ${STATUS} as status from (
        select n, ${idOf('n')} as profile_id, ${firstNameOf('n')} as first_name, ${LAST_NAME} as last_name,
          ${typeOf('n')} as user_type, ${roomOf('n')} as room, ${MOBILE} as mobile, ${ADDRESS} as address from ${everyone} offset 0
      ) person, ${CHANNELS} where week % every = 0 offset 0
    ) message cross join lateral (select status not in ('Duplicate', 'Skipped') as has_left) fate`,

    `insert into send_household (occurrence_id, resident_id, resident_first_name, resident_last_name, room, relative_id, relationship)
    select ${SEND}, ${idOf('n - n % 4')}, ${firstNameOf('n - n % 4')}, ${lastNameOf('n')}, ${roomOf('n - n % 4')}, ${idOf('n')}, 'Daughter'
    from ${weeks}, ${everyone} where n % 4 in (1, 2)`,

    `insert into hand_notice (occurrence_id, profile_id, way, note, told_by, told_at)
    select ${SEND}, ${idOf('n')}, 'ByPhone', '', 'Front Desk', ${MOMENT} + interval '1 hour'
    from ${someEachWeek('told', 10)} and ${HAS_DEAD_MOBILE}`,

    `insert into failed_destination (channel, destination, error, privacy)
    select 'Email', ${ADDRESS}, 'It could not be reached.', 'None' from ${everyone} where ${HAS_DEAD_ADDRESS}`,

    `insert into conversation (id, account_number, profile_number, is_read, ordered_at)
    select 1000000 + n, ${LINE}, ${MOBILE}, min(week) > 0, max(${MOMENT}) from ${repliers} group by n`,

    `insert into reply (id, conversation_id, provider_id, body, is_sandbox, received_at)
    select ${replyId}, 1000000 + n, 'SM' || ${replyId},
      (array['Thank you, I will be there at two.', 'Can somebody call me?', 'Is the café open?'])[1 + (n + week) % 3], false, ${MOMENT}
    from ${repliers}`,

    `insert into reply_person (conversation_id, reply_id, profile_id, first_name, last_name, user_type, is_private)
    select 1000000 + n, ${replyId}, ${idOf('n')}, ${firstNameOf('n')}, ${LAST_NAME}, ${typeOf('n')}, false from ${repliers}`,

    `insert into audit_entry (at, user_name, address, action, subject, details)
    select ${MOMENT}, 'desk@example.org', '192.0.2.7', (array['profile.updated', 'session.started', 'text.sent'])[1 + n % 3],
      case n % 3 when 0 then ${idOf('n')} else '' end,
      case n % 3 when 0 then '{"fields": "MobilePhone"}' when 1 then '{}' else jsonb_build_object('conversationId', 1000000 + n) end
    from ${someEachWeek('audit', 4)}`,
  ];
}
