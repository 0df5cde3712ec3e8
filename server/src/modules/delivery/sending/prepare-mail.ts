import { SECOND } from '../../../core/clock';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import type { Handover } from '../../../providers/handover';
import type { Mailer } from '../../../providers/smtp';
import { readDocument } from '../../documents';
import { fillLetter, readLetters } from '../letters';
import type { Delivery, MailHeading } from '../tables';
import { keepInHand } from './attempts';
import { linkTo } from './delivery-links';

/** A mail server may take minutes to answer the data. */
const STILL_IN_HAND_EVERY = 20 * SECOND;

export interface MailPorts {
  mailer: Mailer;
  answerLinks(config: Config, delivery: Delivery): string;
}

/** Reads all that a mail needs, and resolves with the function that sends it. */
export async function prepareMail(
  { config, database, log }: Context,
  { mailer, answerLinks }: MailPorts,
  delivery: Delivery,
  mail: MailHeading,
): Promise<() => Promise<Handover>> {
  const { attachments: named = [], tracksOpening, ...heading } = mail;
  const attachments = [];
  for (const { id, name } of named) {
    const { data } = await database.asAccount(delivery.account_id, (tx) =>
      readDocument(tx, id, 'attachment'),
    );
    attachments.push({ name, data });
  }
  const letters = await database.asAccount(delivery.account_id, (tx) =>
    readLetters(tx, [delivery.letter_id]),
  );
  const whole = {
    ...heading,
    id: delivery.id,
    to: delivery.destination,
    from: delivery.sender,
    html:
      fillLetter(letters.get(delivery.letter_id) ?? '', delivery.letter_values) +
      answerLinks(config, delivery),
    attachments,
    unsubscribeUrl: linkTo(config, 'unsubscribe', delivery),
    trackingUrl: tracksOpening ? linkTo(config, 'opened', delivery) : undefined,
  };
  return () => {
    const reminder = setInterval(() => {
      database
        .asAccount(delivery.account_id, (tx) => keepInHand(tx, delivery))
        .catch((error: unknown) => log.warn(error, 'A mail in hand could not be marked so'));
    }, STILL_IN_HAND_EVERY);
    return mailer.send(whole).finally(() => clearInterval(reminder));
  };
}
