export default /* sql */ `
-- What a text has asked of one person. It is open from when that text leaves, and closing it deletes the row.
create table open_question (
  delivery_id uuid primary key references delivery,
  account_id integer not null default current_account_id() references account,
  profile_id text not null,
  number text not null,
  question jsonb not null,
  open_minutes integer not null
);
create index on open_question (account_id, number);
call tenant_table('open_question');
create index delivery_of_survey_call on delivery (account_id, survey_call_id) where survey_call_id is not null;

-- Whose number a text came from when it arrived. It outlives the profile, so that is no foreign key.
create table reply_person (
  account_id integer not null default current_account_id() references account,
  reply_id bigint not null references reply,
  profile_id text not null,
  first_name text not null,
  last_name text not null,
  user_type text not null,
  primary key (reply_id, profile_id)
);
create index on reply_person (account_id, profile_id, reply_id);
call tenant_table('reply_person', 'select, insert');

-- A call with no script is a dialogue.
update delivery set call = null where call ? 'scriptPath';

-- Follow-up's latest text to a number is its open question, if it asked what its call still waits for.
with latest as (
  select distinct on (survey_call_id, destination) * from delivery
  where survey_call_id is not null and channel = 'SMS' and status not in ('Skipped', 'Duplicate')
  order by survey_call_id, destination, position desc
), waiting as (
  select latest.id, case when progress ->> 'confirmed' is null then '{"id": "who", "type": "Binary"}' else next end as asked
  from latest
  join survey_call on survey_call.id = survey_call_id
  cross join lateral (
    select next from jsonb_array_elements(script -> 'questions') with ordinality questions (next, place)
    where coalesce(next ->> 'answer', '') = '' order by place limit 1
  ) unanswered
  where call_type = 'Auto'
    and (telephony_status = 'Incomplete'
      or (telephony_status = 'Complete' and review_since is not null and not 'CallBack' = any(reasons)))
    and (progress ->> 'confirmed' is null
      or (progress ->> 'confirmed' = destination and strpos(body, (next ->> 'sms') || E'\\nReply ') > 0))
)
update delivery set question = jsonb_build_object(
  'topic', asked ->> 'id',
  'choices', (
    select jsonb_agg(jsonb_build_object('Keypress', key::text, 'Response', response) order by key)
    from unnest(case asked ->> 'type' when 'Binary' then '{Yes,No}' else '{1,2,3,4,5}' end::text[])
      with ordinality answers (response, key)
  ) || '{"Keypress": "0", "Response": "Call me"}'
)
from waiting where waiting.id = delivery.id;

-- Only what can still leave, or left in the last two days, can be answered. The clock here may be a demo's, so the
-- latest text of the account stands for the present.
insert into open_question (delivery_id, account_id, profile_id, number, question, open_minutes)
select own.id, own.account_id, own.profile_id, own.destination, own.question, 48 * 60
from delivery own
join delivery sent on sent.id = coalesce(own.duplicate_of, own.id)
join (select account_id, max(claimed_at) as at from delivery group by account_id) latest on latest.account_id = own.account_id
where own.channel = 'SMS' and own.question is not null
  and (sent.status in ('Queued', 'Held') or sent.claimed_at > least(latest.at, now()) - interval '48 hours');

-- An old text is from those whom we had last texted at its number, with whoever shared that send.
insert into reply_person (account_id, reply_id, profile_id, first_name, last_name, user_type)
select distinct on (reply.id, texted.profile_id)
  reply.account_id, reply.id, texted.profile_id, texted.first_name, texted.last_name, texted.user_type
from reply
join conversation on conversation.id = conversation_id
cross join lateral (
  select id, occurrence_id, created_at from delivery
  where account_id = reply.account_id and destination = profile_number and channel = 'SMS' and profile_id <> ''
    and created_at <= received_at and claimed_at <= received_at and status <> 'Skipped'
  order by created_at desc, position desc limit 1
) last
join delivery texted on texted.account_id = reply.account_id and texted.destination = profile_number
  and texted.created_at = last.created_at and texted.channel = 'SMS'
  and (texted.id = last.id or texted.occurrence_id = last.occurrence_id);

-- Where we had texted nobody, it is from those who have the number now.
insert into reply_person (account_id, reply_id, profile_id, first_name, last_name, user_type)
select reply.account_id, reply.id, profile.id, first_name, last_name, user_type
from reply
join conversation on conversation.id = conversation_id
join (
  select account_id, id as profile_id, unnest(array[mobile_phone, land_line]) as number from profile
  union
  select account_id, profile_id, additional_phone from patient
) phone on phone.account_id = reply.account_id and phone.number = profile_number
join profile on profile.account_id = phone.account_id and profile.id = phone.profile_id
where not exists (select from reply_person where reply_id = reply.id);
`;
