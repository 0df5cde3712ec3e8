import type { Call, Gate } from '@hearthline/shared-api';
import * as api from '@hearthline/shared-api/administration';
import type { Context } from '../../../core/context';
import type { Tx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import {
  type Input,
  type Output,
  route,
  type Route,
  routeWithoutTransaction,
} from '../../../core/http/route';
import { type IdentityPorts, readAccount } from '../accounts';
import { readCustomFields, saveCustomFields } from './custom-fields';
import { changeAccount, joinAccount, openAccount, readInstallation } from './installation';
import { assignLine, changeLine, releaseLine } from './line-assignments';
import { lockAdministration } from './manager';
import { readNamedSetting, storeNamedSetting } from './named-settings';
import { addOrganization, deleteOrganization, renameOrganization } from './organizations';
import { saveSettings, settingsOf } from './settings';
import { staffRoutes } from './staff-routes';

const ADMIN: Gate = { role: 'Admin' };
const SUPER: Gate = { role: 'Super' };

type Handler<C extends Call> = (input: Input<C> & { tx: Tx; actor: Actor }) => Promise<Output<C>>;

export function administrationRoutes(context: Context, ports: IdentityPorts): Route[] {
  const { acrossAccounts } = context.database;
  /** A change that only Super may make, across accounts. */
  const bySuper = <C extends Call>(call: C, handle: Handler<C>) =>
    routeWithoutTransaction(call, SUPER, (input) =>
      acrossAccounts(async (tx) => {
        await lockAdministration(tx);
        return input.once(tx, () => handle({ ...input, tx }));
      }),
    );

  return [
    ...staffRoutes(context),

    route(api.getAccountSettings, ADMIN, async ({ tx }) => settingsOf(await readAccount(tx))),
    route(api.saveAccountSettings, ADMIN, ({ tx, actor, body }) => saveSettings(tx, ports, actor, body)),
    route(api.saveCommunityName, ADMIN, async ({ tx, actor, body }) => ({
      CommunityName: (await saveSettings(tx, ports, actor, body)).CommunityName,
    })),
    route(api.getCustomFieldList, ADMIN, ({ tx }) => readCustomFields(tx)),
    route(api.saveCustomFieldList, ADMIN, ({ tx, actor, body }) => saveCustomFields(tx, ports, actor, body)),
    route(api.getNamedSetting, {}, ({ tx, params }) => readNamedSetting(tx, params.name)),
    route(api.saveNamedSetting, ADMIN, ({ tx, actor, params, body }) =>
      storeNamedSetting(tx, actor, params.name, body),
    ),

    routeWithoutTransaction(api.getInstallation, SUPER, ({ actor }) =>
      acrossAccounts((tx) => readInstallation(tx, actor, context.config.settings)),
    ),
    bySuper(api.addOrganization, ({ tx, actor, body }) => addOrganization(tx, actor, body.Name)),
    bySuper(api.renameOrganization, ({ tx, actor, params, body }) =>
      renameOrganization(tx, actor, params.id, body.Name),
    ),
    bySuper(api.deleteOrganization, ({ tx, actor, params }) => deleteOrganization(tx, actor, params.id)),
    bySuper(api.addAccount, ({ tx, actor, body }) => openAccount(tx, ports, actor, body)),
    bySuper(api.changeAccount, ({ tx, actor, params, body }) => changeAccount(tx, actor, params.id, body)),
    bySuper(api.joinAccount, ({ tx, actor, params }) => joinAccount(tx, actor, params.id)),
    bySuper(api.assignPhoneNumber, ({ tx, actor, body }) => assignLine(tx, actor, body)),
    bySuper(api.changePhoneNumber, ({ tx, actor, params, body }) =>
      changeLine(tx, actor, params.number, body),
    ),
    bySuper(api.releasePhoneNumber, ({ tx, actor, params }) => releaseLine(tx, actor, params.number)),
  ];
}
