import * as api from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import type { Tx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden, Refusal } from '../../../core/http/refusal';
import { type Route, routeWithoutTransaction } from '../../../core/http/route';
import { recordAudit } from '../../audit';
import * as change from './change-staff';
import { invite } from './invitations';
import { type Manager, managerOf, takeTurn } from './manager';
import { addToAccount, listOtherAccounts, removeFromAccount } from './other-accounts';
import { findStaff, readStaffUser, searchStaff, type Staff, toStaffUser, whyLocked } from './staff';

const CREATE = { permission: 'Users:Create' };
const READ = { permission: 'Users:Read' };
const UPDATE = { permission: 'Users:Update' };
const DELETE = { permission: 'Users:Delete' };

type Gate = { permission: string };
type Work<Result> = (tx: Tx, manager: Manager) => Promise<Result>;
type StaffWork<Result> = (tx: Tx, manager: Manager, staff: Staff) => Promise<Result>;

/** A user spans accounts, so these routes work across them, and every query names its account. */
export function staffRoutes(context: Context): Route[] {
  const { database } = context;

  const reading = <Result>(actor: Actor, work: Work<Result>) =>
    database.acrossAccounts(async (tx) => work(tx, await managerOf(tx, actor, READ.permission)));

  async function writing<Result>(actor: Actor, { permission }: Gate, work: Work<Result>) {
    try {
      return await database.acrossAccounts(async (tx) => {
        await takeTurn(tx);
        return work(tx, await managerOf(tx, actor, permission));
      });
    } catch (error) {
      if (error instanceof Refusal && error.status === 403) {
        const entry = { action: 'user.changeRefused', details: { reason: error.message } };
        await database.asUser(actor, (tx) => recordAudit(tx, actor, entry));
      }
      throw error;
    }
  }

  const changing = <Result>(actor: Actor, gate: Gate, id: number, work: StaffWork<Result>) =>
    writing(actor, gate, async (tx, manager) => {
      const staff = await findStaff(tx, manager, id);
      const reason = whyLocked(manager, staff);
      if (reason) throw forbidden(reason);
      return work(tx, manager, staff);
    });

  const saving = (actor: Actor, id: number, work: StaffWork<void>) =>
    changing(actor, UPDATE, id, async (tx, manager, staff) => {
      await work(tx, manager, staff);
      return readStaffUser(tx, manager, id);
    });

  const action = (
    call: typeof api.disableStaff | typeof api.removeStaff,
    gate: Gate,
    work: StaffWork<void>,
  ) =>
    routeWithoutTransaction(call, gate, async ({ actor, params }) => {
      await changing(actor, gate, params.id, work);
    });

  return [
    routeWithoutTransaction(api.listStaff, READ, ({ actor, query }) =>
      reading(actor, (tx, manager) => searchStaff(tx, manager, query)),
    ),
    routeWithoutTransaction(api.getStaffUser, READ, ({ actor, params }) =>
      reading(actor, (tx, manager) => readStaffUser(tx, manager, params.id)),
    ),
    routeWithoutTransaction(api.inviteStaff, CREATE, async ({ actor, body }) => {
      const staff = await writing(actor, CREATE, (tx, manager) => invite(tx, manager, body));
      return toStaffUser(actor, staff);
    }),
    routeWithoutTransaction(api.updateStaff, UPDATE, ({ actor, params, body }) =>
      saving(actor, params.id, (...who) => change.changeDetails(...who, body)),
    ),
    routeWithoutTransaction(api.setStaffRights, UPDATE, ({ actor, params, body }) =>
      saving(actor, params.id, (...who) => change.changeRights(...who, body)),
    ),
    action(api.removeStaff, DELETE, change.remove),
    action(api.disableStaff, UPDATE, change.disable),
    action(api.enableStaff, UPDATE, change.enable),
    action(api.resendInvitation, CREATE, change.inviteAgain),
    action(api.mailStaffReset, UPDATE, change.mailReset),
    action(api.requirePasswordChange, UPDATE, change.requireNewPassword),
    action(api.resetStaffMfa, UPDATE, change.resetMfa),
    routeWithoutTransaction(api.listStaffAccounts, READ, ({ actor, params }) =>
      reading(actor, async (tx, manager) =>
        listOtherAccounts(tx, manager, await findStaff(tx, manager, params.id)),
      ),
    ),
    routeWithoutTransaction(api.addStaffToAccount, UPDATE, async ({ actor, params: { id, accountId } }) => {
      await changing(actor, UPDATE, id, (...who) => addToAccount(...who, accountId));
    }),
    routeWithoutTransaction(
      api.removeStaffFromAccount,
      UPDATE,
      async ({ actor, params: { id, accountId } }) => {
        await changing(actor, UPDATE, id, (...who) => removeFromAccount(...who, accountId));
      },
    ),
  ];
}
