export default /* sql */ `
-- A search reads every row of these tables, and reading the transaction's settings again for each was a quarter of its
-- time. In a select of its own, a setting is read once for the statement. The planner must still know the account of
-- profiles, or it takes a community with many former residents for a small one and reads them all.
do $$
declare
  one record;
begin
  for one in
    select tablename, qual, case tablename when 'profile' then 'sees_patients' else 'sees_patients|current_account_id' end as settings
    from pg_policies where schemaname = current_schema() and policyname = 'own_rows'
      and tablename in ('profile', 'conversation', 'reply', 'reply_person', 'audit_entry')
  loop
    execute format('alter policy own_rows on %I using (%s)', one.tablename,
      regexp_replace(one.qual, '(' || one.settings || ')\\(\\)', '(select \\1())', 'g'));
  end loop;
end $$;
`;
