export default /* sql */ `
-- For finding those who share an address: row-level security keeps lower() off an index.
alter table profile add email_folded text not null generated always as (lower(email)) stored;
create index on profile (email_folded, account_id);
-- With the account in them, a planner without statistics reads no second index for each number.
drop index profile_mobile_phone_idx, profile_land_line_idx;
create index on profile (mobile_phone, account_id);
create index on profile (land_line, account_id);

alter table occurrence
  add started_at timestamptz,
  -- While a send has recipients who are still without rows: the last profile id of the batches so far.
  add planned_through text,
  -- When its next batch last failed three times.
  add planning_failed_at timestamptz;
create index occurrence_being_planned on occurrence (started_at) where planned_through is not null;
call publish('occurrence', 'id, account_id, event_id, local_date, due_at, status, details, planned_through');

alter table delivery
  -- How much of its channel's rate it takes: a text's segments, or 1.
  add units smallint not null default 1,
  -- For an emergency's call: how much its person needs it. See queue/call-rounds.ts.
  add call_round smallint not null default 0;
update delivery set units = case
  when body ~ '^[\\n -Z_a-z]*$' then case when length(body) <= 160 then 1 else ceil(length(body) / 153.0) end
  else case when length(body) <= 70 then 1 else ceil(length(body) / 67.0) end end
where channel = 'SMS' and status in ('Queued', 'Held', 'Sending', 'Unknown', 'Duplicate');

drop index delivery_queue;
create index delivery_queue on delivery (
  channel, account_id, sender, priority, created_at, call_round, (case call_round when 1 then -position else position end)
) where status in ('Queued', 'Held');

-- Each number that sends texts has a pace of its own. The row without a sender is that of the whole channel.
alter table send_pace add sender text not null default '', drop constraint send_pace_pkey, add primary key (channel, sender);
call installation_table('send_pace', 'insert');
`;
