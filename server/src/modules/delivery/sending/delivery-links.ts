import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import { withinAccount } from '../../../core/database/database';
import { signed, verified } from '../../../core/derived-key';
import { notFound } from '../../../core/http/refusal';
import type { AccountTx, Delivery } from '../tables';

type Link = 'unsubscribe' | 'opened' | 'answer';

export const linkPath = (link: Link, token = ':token') => `/hooks/${link}/${token}`;

/** An address that nobody can guess, for a mail client. It is good for one purpose and one row. */
export const linkTo = (config: Config, link: Link, { id }: Pick<Delivery, 'id'>) =>
  config.publicUrl + linkPath(link, signed(config, link, id));

/** For a request from outside that names a row: does its work in the row's account. */
export function withDelivery<Result>(
  { database }: Context,
  id: string,
  work: (tx: AccountTx, delivery: Delivery) => Promise<Result>,
): Promise<Result> {
  return database.acrossAccounts(async (tx) => {
    const delivery = await tx.selectFrom('delivery').selectAll().where('id', '=', id).executeTakeFirst();
    if (!delivery) throw notFound('The message');
    return withinAccount(tx, delivery.account_id, (own) => work(own, delivery));
  });
}

export function idInLink(config: Config, link: Link, token: string): string {
  const id = verified(config, link, token);
  if (!id) throw notFound('The link');
  return id;
}

/** Whole rows, for a module that hands them to a dialogue. */
export const selectDeliveries = (tx: AccountTx) => tx.selectFrom('delivery').selectAll();
