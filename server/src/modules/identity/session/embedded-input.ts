// The portal's tabs cannot see input in a page that another site embeds, so they hear of it through the session.
import { after, SECOND } from '../../../core/clock';
import type { Tx } from '../tables';

export async function noteEmbeddedInput(tx: Tx, sessionId: string, idleSeconds: number): Promise<void> {
  const at = after(tx.now, -idleSeconds * SECOND);
  if (Number.isNaN(+at) || +at < 0) return;
  await tx
    .updateTable('session')
    .set({ embedded_input_at: at })
    .where('id', '=', sessionId)
    .where((row) => row.or([row('embedded_input_at', 'is', null), row('embedded_input_at', '<', at)]))
    .execute();
}

export async function embeddedIdleSeconds(tx: Tx, sessionId: string): Promise<number | undefined> {
  const session = await tx
    .selectFrom('session')
    .select('embedded_input_at')
    .where('id', '=', sessionId)
    .executeTakeFirst();
  const at = session?.embedded_input_at;
  return at ? Math.max(0, Math.round((+tx.now - +at) / SECOND)) : undefined;
}
