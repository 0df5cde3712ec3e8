export default `
-- When staff took an occurrence's message off the On Demand line.
alter table occurrence add off_line_at timestamptz;
`;
