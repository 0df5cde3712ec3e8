export default /* sql */ `
-- Text segments a second. Null leaves the number at SMS_PER_SECOND.
alter table phone_line add texts_per_second double precision check (texts_per_second > 0);
call publish('phone_line', 'number, account_id, purpose, texts_per_second');
`;
