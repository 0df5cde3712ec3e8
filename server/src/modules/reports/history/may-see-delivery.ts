import { hasPermission, type Rights } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { DIRECT_SOURCE, FOLLOW_UP_SOURCE } from '../../delivery';
import { maySeeNumber } from '../../inbox';
import { seesPatients } from '../../people';

export const EVENT_SOURCE = 'occurrence:';

/**
 * A condition on a delivery named `sent`. An event's rows show even at a private number: its results list them
 * anyway, and a gap here would itself tell who is a patient.
 */
export const maySeeDelivery = (reader: Rights) => sql<boolean>`(
  starts_with(sent.source, ${EVENT_SOURCE}) or (
    (${seesPatients(reader)}::boolean or not starts_with(sent.source, ${FOLLOW_UP_SOURCE}))
    and (${hasPermission(reader, 'Inbox:Read')}::boolean or not starts_with(sent.source, ${DIRECT_SOURCE}))
    and (sent.channel <> 'SMS' or ${maySeeNumber(reader, sql.ref('sent.destination'))})
  )
)`;
