export default /* sql */ `
alter table delivery
  add purpose text,
  -- What caused it. The row outlives its cause, so these are no foreign keys.
  add occurrence_id integer,
  add transaction_id integer,
  add request_key text,
  add survey_call_id integer,
  add reply_id bigint,
  -- For a message that is sent again: the occurrence of the first send.
  add first_occurrence_id integer,
  add ignores_quiet_hours boolean not null default false,
  -- Why its person was included, unless by name: a list of { groupId, residentId }, of which one must still hold.
  add inclusion jsonb;

alter table survey_call add delivery_id uuid;
update survey_call set delivery_id = delivery.id from delivery
where delivery.account_id = survey_call.account_id and delivery.source = survey_call.source;
update survey_call set progress = progress - 'messages';
alter table survey_call drop source;
create index survey_call_waiting on survey_call (delivery_id) where delivery_id is not null;

update delivery set
  purpose = case split_part(source, ':', 1)
    when 'occurrence' then case when priority = 0 then 'Emergency' else 'Broadcast' end
    when 'transaction' then 'Transaction'
    when 'test' then 'Test'
    when 'direct' then 'Inbox'
    when 'followup' then case
      when priority = 2 then 'FollowUp'
      when overrides = 'likely opt-out' then 'FollowUpSafety'
      else 'FollowUpReply' end
    end,
  occurrence_id = substring(source from '^occurrence:(\\d+)')::integer,
  transaction_id = substring(source from '^transaction:(\\d+)')::integer,
  request_key = substring(source from '^(?:direct|test):(.*)'),
  survey_call_id = substring(source from '^followup:(\\d+)')::integer,
  first_occurrence_id = substring(first_source from '\\d+')::integer,
  ignores_quiet_hours = overrides is not distinct from 'quiet hours';

alter table delivery
  drop source,
  drop first_source,
  drop overrides,
  alter purpose set not null,
  add constraint delivery_has_its_cause check (
    num_nonnulls(occurrence_id, transaction_id, request_key, survey_call_id, reply_id) = 1
    and (first_occurrence_id is null or occurrence_id is not null)
    and case
      when purpose in ('Broadcast', 'Emergency') then occurrence_id is not null
      when purpose = 'Transaction' then transaction_id is not null
      when purpose in ('Inbox', 'Test') then request_key is not null
      when purpose in ('FollowUp', 'FollowUpReply', 'FollowUpSafety') then survey_call_id is not null
      when purpose = 'Receipt' then reply_id is not null
      else false end
  );
create unique index delivery_of_occurrence on delivery (account_id, occurrence_id, channel, profile_id, method)
  where occurrence_id is not null;
create unique index delivery_of_transaction on delivery (account_id, transaction_id, channel, method)
  where transaction_id is not null;
create unique index delivery_of_request on delivery (account_id, request_key, channel, method)
  where request_key is not null;
create index delivery_sent_again on delivery (account_id, first_occurrence_id) where first_occurrence_id is not null;

-- Nobody noted which of a send's groups held a person, so any of them will do.
with audience as materialized (
  select id, details -> 'group_ids' as group_ids, details -> 'profile_ids' as profile_ids,
    (details ->> 'includes_families')::boolean as includes_families
  from occurrence where details is not null
)
update delivery set inclusion = (
  select jsonb_agg(reason) from (
    select jsonb_build_object('groupId', group_id) as reason from jsonb_array_elements(group_ids) group_id
    union all
    select jsonb_build_object('residentId', resident_id) from send_household household
    where includes_families and household.account_id = delivery.account_id
      and household.occurrence_id = audience.id and relative_id = delivery.profile_id
      and exists (select from delivery theirs where theirs.account_id = household.account_id
        and theirs.occurrence_id = audience.id and theirs.profile_id = resident_id)
  ) reasons
)
from audience
where audience.id = coalesce(first_occurrence_id, occurrence_id) and not profile_ids ? profile_id;

alter table hand_notice add occurrence_id integer;
update hand_notice set occurrence_id = substring(source from '\\d+')::integer;
alter table hand_notice drop source, alter occurrence_id set not null;
create unique index on hand_notice (account_id, occurrence_id, profile_id) where withdrawn_by is null;
`;
