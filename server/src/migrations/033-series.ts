export default /* sql */ `
alter table event
  add event_type text not null default 'Announcements',
  add category text not null default 'Activity',
  add label_ids integer[] not null default '{}',
  add voice_message_type text not null default 'Broadcast',
  add is_all_day boolean not null default false,
  add question jsonb,
  -- For an automatic event: the date on each profile that it watches, and how many days before.
  add automatic jsonb,
  add rrule text,
  -- The rule's COUNT or UNTIL as a date, so that no expansion has to begin at the start.
  add last_date date,
  add stop_date date,
  -- A series keeps one occurrence stored ahead. Later ones are worked out from the rule.
  add next_date date,
  add deleted_at timestamptz,
  add channels text[] not null generated always as (array_remove(array[
    case when jsonb_typeof(content -> 'SMSContent') = 'object' then 'SMS' end,
    case when jsonb_typeof(content -> 'EmailContent') = 'object' then 'Email' end,
    case when jsonb_typeof(content -> 'VoiceContent') = 'object' then 'Voice' end
  ], null)) stored;
create index on event (account_id, event_type);
create index on event (account_id) where next_date is not null;

-- An occurrence follows its event until it is edited or its time comes. Then it has a copy of its own.
alter table occurrence
  add is_edited boolean not null default false,
  add details jsonb,
  add content jsonb;
drop index occurrence_account_id_local_date_idx;
create index on occurrence (account_id, due_at);
-- Without statistics, the planner takes an index that has the account over one that has only the event.
create index on occurrence (account_id, event_id, local_date);
create index occurrence_waiting on occurrence (account_id, event_id, due_at) where status = 'Scheduled';

alter table delivery add question jsonb, add answered_at timestamptz, add answered_by text;

-- What one person hears of an occurrence when they call in.
create table on_demand_message (
  account_id integer not null default current_account_id() references account,
  occurrence_id integer not null references occurrence,
  profile_id text not null,
  body text not null,
  language text not null,
  recording_id integer,
  created_at timestamptz not null default clock_now(),
  primary key (occurrence_id, profile_id)
);
create index on on_demand_message (account_id, profile_id, created_at);
call tenant_table('on_demand_message', 'select, insert');

create table on_demand_call (
  account_id integer not null default current_account_id() references account,
  call_sid text not null,
  number text not null,
  -- Everyone with that number, as they were named at the time.
  profile_ids text[] not null,
  names text[] not null,
  occurrence_ids integer[] not null,
  is_sandbox boolean not null,
  called_at timestamptz not null default clock_now(),
  primary key (account_id, call_sid)
);
create index on on_demand_call (account_id, called_at);
call tenant_table('on_demand_call', 'select, insert, update');

alter table account
  add quiet_begin text not null default '',
  add quiet_end text not null default '',
  add on_demand_greeting text not null default '',
  add message_settings_version integer not null default 1;
`;
