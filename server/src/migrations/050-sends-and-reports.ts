export default /* sql */ `
-- Skipped because its person had been archived, deleted or taken out of the send's recipients.
alter table delivery add is_former_recipient boolean not null default false;
update delivery set is_former_recipient = true
where status = 'Skipped' and occurrence_id is not null
  and (note like 'Archived%' or note = 'The profile was deleted before it left');
-- Skipped because the reason for including its person no longer held.
alter table delivery add has_lapsed boolean not null default false;

create index delivery_waiting on delivery (account_id, occurrence_id)
  where occurrence_id is not null and status in ('Queued', 'Held', 'Sending');

-- For a date that is off because another occurrence of its series takes its place: that one's date.
alter table occurrence add replaced_by date;

-- It follows from the report.
alter table scheduled_report drop context_type;
`;
