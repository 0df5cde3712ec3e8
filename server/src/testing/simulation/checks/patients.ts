import type { SurveyCall } from '@hearthline/shared-api/followup';
import { isRunning, questionIn } from '../model/follow-up';
import type { Episode, Model } from '../model/model';
import { timeOf } from '../model/time';
import { assertSame, Violation } from '../violation';
import type { User } from '../world/user';

/** A call that came due outside calling hours has until the next 10:00, and so has one that was stalled just before 19:00. */
export function isOverdue(model: Model, episode: Episode): boolean {
  const time = timeOf(model.now);
  return (
    isRunning(episode) &&
    episode.dues.some((due) => due <= model.now) &&
    time >= '10:00' &&
    time < '18:45' &&
    !model.isCarrierRefusing
  );
}

/** Invariants 1 to 3: the calls to come, a reason for each that was not made, and the patient's own answers. */
export async function checkEpisode(model: Model, reader: User, episode: Episode): Promise<void> {
  const calls = await reader.get<SurveyCall[]>(`/DischargedPatient/${episode.id}/calls`);
  const dueAt = ({ SendDateTimeUtc }: SurveyCall) => Date.parse(SendDateTimeUtc);

  if (isOverdue(model, episode)) {
    const due = Math.max(...episode.dues.filter((one) => one <= model.now));
    const hasReason = calls.some((call) => dueAt(call) === due && call.ReviewRequired && call.Problem);
    if (hasReason) episode.dues = episode.dues.filter((one) => one > model.now);
    else if (model.now >= episode.mayWaitUntil)
      throw new Violation(2, `Nobody was called or texted for ${episode.key}, and no reason is given.`);
  }

  const toCome = calls
    .filter((call) => call.TelephonyStatus === 'Incomplete' && !call.HasStarted && dueAt(call) > model.now)
    .map(dueAt);
  if (!isRunning(episode) && toCome.length > 0)
    throw new Violation(1, `${episode.key} has ended, but has calls to come.`);
  if (new Set(toCome).size < toCome.length)
    throw new Violation(2, `${episode.key} has two calls for one time.`);
  const lost = episode.dues.find((due) => isRunning(episode) && due > model.now && !toCome.includes(due));
  if (lost) throw new Violation(2, `${episode.key} has lost its call of ${new Date(lost).toISOString()}.`);

  const answers = calls
    .flatMap(({ SurveyCallContent }) => SurveyCallContent)
    .filter(({ SurveyResponse }) => SurveyResponse !== null)
    .map(({ MessageContent, SurveyResponse }) => `${questionIn(MessageContent)}: ${SurveyResponse}`);
  assertSame(3, `The answers of ${episode.key}`, answers, episode.answers);
}
