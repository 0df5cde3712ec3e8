import { SECOND } from '../../../core/clock';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import type { Database } from '../../../core/database/database';
import { createReadOnce } from '../../../core/read-once';
import type { Handover } from '../../../providers/handover';
import type { Mailer } from '../../../providers/smtp';
import { type Encoded, encodeFile } from '../../../providers/smtp-parts';
import { readInPieces } from '../../documents';
import { readLetters } from '../letters';
import type { Delivery, MailHeading } from '../tables';
import { keepInHand } from './attempts';
import { linkTo } from './delivery-links';
import { type EncodedLetter, encodeLetter, fillEncodedLetter, markValues } from './encode-letter';

/** A mail server may take minutes to answer the data. */
const STILL_IN_HAND_EVERY = 20 * SECOND;

export interface MailPorts {
  mailer: Mailer;
  answerLinks(config: Config, delivery: Delivery): string;
}

const bytesIn = (pieces: object[]) =>
  pieces.reduce((sum, piece) => sum + (Buffer.isBuffer(piece) ? piece.length : 0), 0);
/** Room for the attachments of four sends at their largest. */
const readFileOnce = createReadOnce<Encoded>(120 * 2 ** 20, bytesIn);
const readLetterOnce = createReadOnce<EncodedLetter>(32 * 2 ** 20, ({ html, text }) =>
  bytesIn([...html, ...text]),
);

const attachmentOf = (database: Database, accountId: number, id: number) =>
  readFileOnce(database, [accountId, id], async () =>
    encodeFile((await readInPieces(database, accountId, id, 'attachment')).pieces),
  );

async function letterFor(database: Database, { account_id, letter_id, letter_values }: Delivery) {
  const { shape, words } = markValues(letter_values ?? {});
  const letter = await readLetterOnce(database, [account_id, letter_id, shape], async () => {
    const letters = await database.asAccount(account_id, (tx) => readLetters(tx, [letter_id]));
    return encodeLetter(letters.get(letter_id) ?? '', shape);
  });
  return fillEncodedLetter(letter, words);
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
  for (const { id, name } of named)
    attachments.push({ name, content: await attachmentOf(database, delivery.account_id, id) });
  const whole = {
    ...heading,
    id: delivery.id,
    to: delivery.destination,
    from: delivery.sender,
    letter: await letterFor(database, delivery),
    html: answerLinks(config, delivery),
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
