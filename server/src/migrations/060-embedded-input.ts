export default /* sql */ `
-- The last input in a page that another site embeds, which the portal's own tabs cannot see.
alter table session add embedded_input_at timestamptz;
`;
