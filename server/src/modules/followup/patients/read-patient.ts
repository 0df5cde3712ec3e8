import { after, MINUTE } from '../../../core/clock';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { findPerson } from '../../people';
import type { AccountTx, StoredPatient } from '../tables';

/** A page that stays open asks again and again. */
const AUDITED_EVERY = 10 * MINUTE;

/** Whatever changes a patient or one of their calls takes the patient's lock first. */
export async function readPatient(tx: AccountTx, id: number, { lock = false } = {}): Promise<StoredPatient> {
  const patient = await tx
    .selectFrom('patient')
    .selectAll()
    .where('id', '=', id)
    .$if(lock, (query) => query.forUpdate())
    .executeTakeFirstOrThrow(() => notFound(`Patient ${id}`));
  const person = await findPerson(tx, patient.profile_id);
  return person ? { ...patient, first_name: person.FirstName, last_name: person.LastName } : patient;
}

/** For a user who looks at a patient or at one of their calls. */
export async function openPatient(tx: AccountTx, actor: Actor, id: number): Promise<StoredPatient> {
  const patient = await readPatient(tx, id);
  const entry = { action: 'patient.opened', subject: String(id) };
  const recent = await tx
    .selectFrom('published.audit_entry')
    .select('id')
    .where('at', '>', after(tx.now, -AUDITED_EVERY))
    .where((eb) => eb.and({ ...entry, user_name: actor.userName }))
    .executeTakeFirst();
  if (!recent) await recordAudit(tx, actor, entry);
  return patient;
}
