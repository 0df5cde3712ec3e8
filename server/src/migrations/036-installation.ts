export default /* sql */ `
-- It has a row only in a demo's database, whose passwords are public.
create table demo_mark (marked_at timestamptz not null default clock_now());
call installation_table('demo_mark', 'select, insert');
`;
