export default /* sql */ `
create schema published;
grant usage on schema published to hearthline_account, hearthline_installation;

-- Says what later modules may read of a table, in place of what it said before. The view runs with its reader's rights,
-- so row-level security holds.
create procedure publish(name text, columns text) language plpgsql as $$
begin
  execute format('drop view if exists published.%I', name);
  execute format('create view published.%1$I with (security_invoker = true) as select %2$s from %1$I', name, columns);
  execute format('grant select on published.%I to hearthline_account, hearthline_installation', name);
end $$;

call publish('audit_entry', 'id, account_id, at, user_id, user_name, address, action, subject');
call publish('account', 'id, name, created_at, quiet_begin, quiet_end');
call publish('phone_line', 'number, account_id, purpose');
call publish('document', 'id, file_name, content_type, size, data, created_at');
call publish('profile', 'id, external_id, user_type, first_name, last_name, first_name_folded, last_name_folded,
  language, room, job_classification, staff_role, mobile_phone, land_line, email, birthday, anniversary,
  compliance_date_1, compliance_date_2, compliance_date_3, compliance_date_4, compliance_date_5, compliance_date_6,
  compliance_date_7, compliance_date_8, on_demand, on_demand_opt_in, is_inactive, inactive_start, inactive_end,
  archive_reason, archived_at, is_on_roster');
call publish('likely_opt_out', 'id, number, reply_id, asked_at, outcome, settled_by');
call publish('failed_destination', 'channel, destination, error, failed_at');
call publish('profile_group', 'id, name');
call publish('relationship', 'first_id, second_id, name');
call publish('delivery', 'id, position, account_id, purpose, occurrence_id, first_occurrence_id, transaction_id,
  request_key, survey_call_id, reply_id, inclusion, is_former_recipient, channel, method, profile_id, first_name,
  last_name, user_type, room, destination, sender, body, opening, closing, source_body, language, mail, call,
  question, status, note, error, fault, duplicate_of, sent_by, is_sandbox, created_at, not_before, claimed_at,
  sent_at, check_at, duration_seconds, opened_at, answered_at, answered_by, keypress, response,
  has_bounce_address, attempts');
call publish('hand_notice', 'id, occurrence_id, profile_id, way, note, told_by, told_at, withdrawn_by');
call publish('conversation', 'id, account_id, account_number, profile_number, is_read, ordered_at');
call publish('reply', 'id, conversation_id, body, is_hidden, is_sandbox, received_at');
call publish('reply_person', 'reply_id, conversation_id, profile_id, first_name, last_name, user_type');
call publish('reply_picture', 'id, conversation_id, reply_id, document_id, problem');
call publish('library_content', 'id, name, channel, content');
call publish('label', 'id, name');
call publish('template_transaction', 'id, template_name, created_at');
call publish('event', 'id, name, channels, is_emergency, created_by, deleted_at');
call publish('occurrence', 'id, account_id, event_id, local_date, due_at, status, details');
call publish('send_household', 'occurrence_id, resident_id, resident_first_name, resident_last_name, room,
  relative_id, relationship');
call publish('on_demand_call', 'call_sid, number, names, occurrence_ids, is_sandbox, called_at');
call publish('patient_event', 'patient_id, call_id, kind, value, is_flagged, waited_seconds, at');
`;
