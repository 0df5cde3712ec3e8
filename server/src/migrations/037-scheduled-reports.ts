export default /* sql */ `
-- A notice that names users goes to them alone.
alter table staff_notice add user_ids integer[] not null default '{}';

-- The Idempotency-Key that made it.
alter table scheduled_report add request_key text;
create unique index on scheduled_report (account_id, request_key);
`;
