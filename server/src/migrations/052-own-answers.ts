export default /* sql */ `
-- Each person's answer is on their own row, also where they share somebody else's message.
update delivery own
set keypress = sent.keypress, response = sent.response, answered_by = sent.answered_by, answered_at = sent.answered_at
from delivery sent
where sent.account_id = own.account_id and sent.id = own.duplicate_of and sent.keypress is not null;
`;
