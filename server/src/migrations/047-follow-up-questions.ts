export default /* sql */ `
-- A phone has one open follow-up question: the one that a survey waits on, or else the latest.
delete from open_question using delivery asked
where asked.id = open_question.delivery_id and asked.survey_call_id is not null
  and not exists (select from survey_call where delivery_id = asked.id)
  and exists (
    select from delivery other
    where other.account_id = asked.account_id and other.destination = asked.destination and other.channel = 'SMS'
      and other.survey_call_id <> asked.survey_call_id and other.status not in ('Skipped', 'Duplicate')
      and (other.position > asked.position or exists (select from survey_call where delivery_id = other.id))
  );
`;
