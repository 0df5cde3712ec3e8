import { getMessageSettings, type MessageSettings, saveMessageSettings } from '@hearthline/shared-api/events';
import type { AccountTx } from '../../core/database/database';
import { conflict } from '../../core/http/refusal';
import { route, type Route } from '../../core/http/route';
import { type AuditActor, recordAudit } from '../audit';
import { judgeHeldAgain } from '../delivery';
import { readAccount, storeMessageSettings } from '../identity';

async function read(tx: AccountTx) {
  const account = await readAccount(tx);
  return {
    QuietBeginTime: account.quiet_begin,
    QuietEndTime: account.quiet_end,
    OnDemandGreeting: account.on_demand_greeting,
    OnDemandNumber: account.phone_number,
    Version: account.message_settings_version,
  };
}

async function save(tx: AccountTx, actor: AuditActor, settings: MessageSettings) {
  const { QuietBeginTime: quiet_begin, QuietEndTime: quiet_end, OnDemandGreeting, Version } = settings;
  const before = await read(tx);
  const values = { quiet_begin, quiet_end, on_demand_greeting: OnDemandGreeting };
  if (!(await storeMessageSettings(tx, values, Version ?? before.Version)))
    throw conflict('Someone has changed these settings since you opened them.', { Current: await read(tx) });
  if (before.QuietBeginTime !== quiet_begin || before.QuietEndTime !== quiet_end) await judgeHeldAgain(tx);
  const details = {
    quietHours: quiet_begin ? `${quiet_begin} to ${quiet_end}` : 'none',
    greetingChanged: before.OnDemandGreeting !== OnDemandGreeting,
  };
  await recordAudit(tx, actor, { action: 'messageSettings.updated', details });
  return read(tx);
}

export const messageSettingsRoutes: Route[] = [
  route(getMessageSettings, { role: 'Admin' }, ({ tx }) => read(tx)),
  route(saveMessageSettings, { role: 'Admin' }, ({ tx, actor, body }) => save(tx, actor, body)),
];
