export default /* sql */ `
-- A search reads every row of these tables, and reading the transaction's settings again for each was a quarter of its
-- time. In a select of its own, a setting is read once for the statement.
do $$
declare
  one record;
begin
  for one in
    select tablename, qual from pg_policies where schemaname = current_schema() and policyname = 'own_rows'
      and tablename in ('profile', 'conversation', 'reply', 'reply_person', 'audit_entry')
  loop
    execute format('alter policy own_rows on %I using (%s)', one.tablename,
      regexp_replace(one.qual, '(sees_patients|current_account_id)\\(\\)', '(select \\1())', 'g'));
  end loop;
end $$;
`;
