import { hasPermission, type Rights } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { listPolicies } from '../../delivery';
import { maySeeNumber } from '../../inbox';
import { seesPatients } from '../../people';

/**
 * A condition on a delivery named `sent`. An event's rows show even at a private number: its results list them
 * anyway, and a gap here would itself tell who is a patient.
 */
export function maySeeDelivery(reader: Rights) {
  const readable = listPolicies().filter(
    ({ permission }) => !permission || hasPermission(reader, permission),
  );
  return sql<boolean>`(sent.occurrence_id is not null or (
    (${seesPatients(reader)}::boolean or sent.survey_call_id is null)
    and sent.purpose = any(${readable.map(({ purpose }) => purpose)}::text[])
    and (sent.channel <> 'SMS' or ${maySeeNumber(reader, sql.ref('sent.destination'))})
  ))`;
}
