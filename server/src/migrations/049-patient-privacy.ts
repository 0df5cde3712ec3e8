const holders = (condition: string) =>
  // Without `> ''`, a column that is empty for everyone would seem to match every row, and be scanned for each number.
  `exists (select from profile where account_id = account and ${condition}
    and (mobile_phone = phone and mobile_phone > '' or land_line = phone and land_line > ''))`;

// Not `exists`: the planner prices that for each row, beside which a slow join and a quick one look alike.
const IN_OPEN_THREAD = 'conversation_id in (select id from conversation)';
const FOLLOWS_ITS_PRIVACY = `privacy = ''None''
  or privacy = ''WithThread'' and destination in (select profile_number from conversation)`;

export default /* sql */ `
-- Otherwise the functions below, and the migrations that move rows, would see none and say nothing.
do $$ begin
  if not pg_has_role('hearthline_installation', 'usage') then
    raise 'The database''s user must inherit the role hearthline_installation.';
  end if;
end $$;

create function sees_patients() returns boolean language sql stable
  return current_setting('hearthline.sees_patients', true) is not distinct from 'true';

-- For a tenant table that can hold a trace of a patient. Without the right to see patients, a transaction reads and
-- changes only the open rows. It may still add any, such as an audit entry.
create procedure patient_table(name regclass, is_open_row text default 'false') language plpgsql as $$
begin
  execute format(
    'alter policy own_rows on %s using (account_id = current_account_id() and (sees_patients() or %s))
      with check (account_id = current_account_id())', name, is_open_row);
end $$;

-- The functions below run as their owner, who sees every row, since their answers depend on rows that are hidden.

-- Follow-up has made this number private, or it belongs only to people who are off the roster.
create function is_private_number(account integer, phone text) returns boolean language sql stable security definer
  return exists (select from private_number where account_id = account and number = phone)
    or ${holders('not is_on_roster')} and not ${holders('is_on_roster')};

-- A private number that nobody on the roster has, so that the number alone tells of a patient.
create function is_patients_number(account integer, phone text) returns boolean language sql stable security definer
  return not ${holders('is_on_roster')} and is_private_number(account, phone);

-- is_private_number(), kept by triggers so that a list of threads costs no look-up for each.
alter table conversation add is_private boolean not null default false;
update conversation set is_private = true where is_private_number(account_id, profile_number);

create function mark_private_thread() returns trigger language plpgsql as $$
begin
  new.is_private := is_private_number(new.account_id, new.profile_number);
  return new;
end $$;
create trigger mark_private before insert or update on conversation
  for each row execute function mark_private_thread();

create function review_private_threads() returns trigger language plpgsql security definer set search_path from current as $$
declare
  numbers text[];
begin
  if tg_table_name = 'profile' then
    numbers := array[old.mobile_phone, old.land_line, new.mobile_phone, new.land_line];
  else
    numbers := array[new.number];
  end if;
  update conversation set is_private = not is_private
  where account_id = coalesce(new.account_id, old.account_id) and profile_number = any(numbers)
    and is_private <> is_private_number(account_id, profile_number);
  return null;
end $$;
create trigger review_threads after insert on private_number
  for each row execute function review_private_threads();
create trigger review_threads after insert or delete on profile
  for each row execute function review_private_threads();
create trigger review_threads_on_change after update on profile for each row
  when ((old.mobile_phone, old.land_line, old.is_on_roster) <> (new.mobile_phone, new.land_line, new.is_on_roster))
  execute function review_private_threads();

-- A nurse's open thread must hear of a broadcast, whoever sent it.
alter function note_inbox_change() security definer set search_path from current;

-- Copied from the policy of the message's purpose.
alter table delivery add privacy text not null default 'None' check (privacy in ('None', 'WithThread', 'Always'));
update delivery set privacy = case when survey_call_id is not null then 'Always' else 'WithThread' end
where survey_call_id is not null or purpose in ('Inbox', 'Receipt');
alter table delivery alter privacy drop default;

-- That of the message which failed.
alter table failed_destination add privacy text not null default 'None';
update failed_destination failure set privacy = coalesce((
  select privacy from delivery
  where account_id = failure.account_id and destination = failure.destination and channel = failure.channel and error = failure.error
  order by privacy = 'None' desc, position desc limit 1
), 'None');
alter table failed_destination alter privacy drop default;

create index on reply_picture (document_id);

alter table reply_person add conversation_id integer references conversation;
update reply_person set conversation_id = reply.conversation_id from reply where reply.id = reply_id;
alter table reply_person alter conversation_id set not null;

-- The number is theirs only as a patient or a patient's contact. It is kept on the row, which outlives their profile.
alter table reply_person add is_private boolean not null default false;
update reply_person set is_private = true from conversation, profile
where conversation.id = conversation_id
  and profile.account_id = reply_person.account_id and profile.id = profile_id
  and (not is_on_roster or profile_number not in (mobile_phone, land_line)
    and (profile.account_id, profile_id, profile_number) in (select account_id, profile_id, additional_phone from patient));
alter table reply_person alter is_private drop default;

-- A stranger's texts become those of the first people to be given the number, and stay theirs. It waits for the
-- commit, when everyone who was added together is there, and a new patient has been taken off the roster.
create function claim_strangers_texts() returns trigger language plpgsql security definer set search_path from current as $$
begin
  -- Most numbers have no thread, and an import asks for each of its rows.
  if not exists (select from conversation where account_id = new.account_id and profile_number in (new.mobile_phone, new.land_line)) then
    return null;
  end if;
  insert into reply_person (account_id, conversation_id, reply_id, profile_id, first_name, last_name, user_type, is_private)
  select reply.account_id, conversation.id, reply.id, profile.id, first_name, last_name, user_type, not is_on_roster
  from conversation
  join reply on conversation_id = conversation.id
  join profile on profile.account_id = conversation.account_id and (mobile_phone = profile_number or land_line = profile_number)
  where conversation.account_id = new.account_id and profile_number in (new.mobile_phone, new.land_line)
    and not exists (select from reply_person where reply_id = reply.id)
  on conflict do nothing;
  return null;
end $$;
create constraint trigger claim_texts after insert on profile initially deferred
  for each row execute function claim_strangers_texts();
create constraint trigger claim_texts_on_change after update on profile initially deferred for each row
  when ((old.mobile_phone, old.land_line) <> (new.mobile_phone, new.land_line))
  execute function claim_strangers_texts();

call patient_table('patient');
call patient_table('patient_event');
call patient_table('patient_image');
call patient_table('survey_call');
call patient_table('private_number');
call patient_table('profile', 'is_on_roster');

call patient_table('conversation', 'not is_private');
call patient_table('reply', '${IN_OPEN_THREAD}');
call patient_table('reply_picture', '${IN_OPEN_THREAD}');
call patient_table('reply_person', 'not is_private and ${IN_OPEN_THREAD}');
call patient_table('open_question', 'exists (select from delivery where id = delivery_id)');
call patient_table('delivery', '${FOLLOWS_ITS_PRIVACY}');
call patient_table('failed_destination', '${FOLLOWS_ITS_PRIVACY}');
call patient_table('document', $$purpose in ('attachment', 'recording', 'image')
  or exists (select from reply_picture where document_id = document.id)$$);
-- A caller who is not on the roster may be a patient who rings back.
call patient_table('on_demand_call', 'cardinality(names) > 0 or not is_private_number(account_id, number)');

-- What a number on the roster has said about texts holds for every sender, even where its thread is private.
call patient_table('text_stop', 'not is_patients_number(account_id, number)');
call patient_table('likely_opt_out', 'not is_patients_number(account_id, number)');
call patient_table('consent_change', $$case when profile_id is null then not is_patients_number(account_id, number)
  else not starts_with(subject, 'FollowUp') and exists (select from profile where id = profile_id) end$$);

-- Only Admins and workers read these, but for a report that counts sign-ins.
call patient_table('audit_entry', $$action = 'session.started'$$);
call patient_table('inbox_change');
call patient_table('staff_notice');
-- An alert links to a patient's call.
call patient_table('staff_mail', $$kind <> 'Notice'$$);
`;
