import { attempt, type Work } from '../../../core/attempt';
import { after, MINUTE, SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { type Tx, withinAccount } from '../../../core/database/database';
import type { Row } from '../../../core/database/tables';
import { createLoop, type Loop } from '../../../core/loop';
import { fetchMedia, MAX_MEDIA_BYTES } from '../../../providers/twilio-media';
import { giveUpPicture, keepPicture } from './keep-picture';

const AT_ONCE = 4;
/** Longer than a fetch may take. After it, a picture that a dead process held is taken by another. */
const CLAIM_MS = MINUTE;
/** About a week, at the longest pause. */
const MAX_ATTEMPTS = 180;
const pauseAfter = (attempts: number) => Math.min(2 ** attempts * SECOND, 60 * MINUTE);

const NOT_STORED = 'A picture came with this text, but it could not be stored.';
const REFUSALS = {
  foreign: 'A file came with this text, but its address is not the carrier’s.',
  'too-large': `A file came with this text, but it is larger than ${MAX_MEDIA_BYTES / 1024 / 1024} MB.`,
};

function claimPictures(tx: Tx) {
  const due = tx.selectFrom('reply_picture').select('id').where('fetch_at', '<=', tx.now).orderBy('fetch_at');
  return tx
    .updateTable('reply_picture')
    .set((eb) => ({ fetch_at: after(tx.now, CLAIM_MS), attempts: eb('attempts', '+', 1) }))
    .where('id', 'in', due.limit(AT_ONCE).forUpdate().skipLocked())
    .returningAll()
    .execute();
}

/** The job that copies pictures from the carrier. Its rows are written with their text, so a crash loses none. */
export function createPictureFetcher(context: Context): Loop {
  const { database, config, log } = context;
  const stopping = new AbortController();

  async function fetchOne({ id, account_id, url, attempts }: Row<'reply_picture'>) {
    const media = await fetchMedia(config.twilio, url, stopping.signal).catch(
      (err: unknown) => void log.warn({ err, picture: id }, 'A picture could not be fetched'),
    );
    await database.asAccount(account_id, async (tx) => {
      if (media && 'data' in media) return keepPicture(tx, id, media.data);
      if (media) return giveUpPicture(tx, id, REFUSALS[media.refusal]);
      if (attempts >= MAX_ATTEMPTS)
        return giveUpPicture(tx, id, 'A picture came with this text, but the carrier never handed it over.');
      await tx
        .updateTable('reply_picture')
        .set({ fetch_at: after(tx.now, pauseAfter(attempts)) })
        .where('id', '=', id)
        .where('fetch_at', 'is not', null)
        .execute();
    });
  }

  const loop = createLoop(log, 2 * SECOND, async () => {
    const due = await database.acrossAccounts(claimPictures);
    const fetches = due.map((picture): Work => ({
      key: `picture:${picture.id}`,
      run: () => fetchOne(picture),
      setAside: (tx) =>
        withinAccount(tx, picture.account_id, (own) => giveUpPicture(own, picture.id, NOT_STORED)),
    }));
    await Promise.all(fetches.map((work) => attempt(context, work)));
    return due.length > 0 ? 0 : undefined;
  });
  return {
    ...loop,
    stop() {
      stopping.abort();
      return loop.stop();
    },
  };
}
