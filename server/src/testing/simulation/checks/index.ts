import type { Dice } from '../dice';
import type { Model } from '../model/model';
import type { World } from '../world/world';
import { checkAnswers, checkOwnTexts } from './answers';
import { checkEpisode, isOverdue } from './patients';
import { checkPrivacy, CLERKS_VIEWS } from './privacy';
import { checkMessageReports, checkReplyReport, type DatedTraffic } from './reports';
import { checkPeople, VIEWS_OF_A_SEND } from './results';
import { checkNothingIsOwed } from './send-traffic';

/** Of the many views of one thing, a step reads one by lot. */
export async function checkStep(model: Model, { admin, clerk }: World, dice: Dice): Promise<void> {
  checkNothingIsOwed(model);
  for (const episode of model.episodes) if (isOverdue(model, episode)) model.touched.add(episode);
  const isTouched = (thing: Parameters<Model['touched']['has']>[0]) => model.touched.has(thing);

  for (const send of model.sends.filter(isTouched)) {
    if (send.message.question && !send.isMissed) await checkAnswers(model, admin, send);
    await checkPeople(model, admin, send);
    await VIEWS_OF_A_SEND[Math.floor(dice.fraction() * VIEWS_OF_A_SEND.length * 3)]?.(model, admin, send);
  }
  for (const person of model.people.filter(isTouched)) await checkOwnTexts(model, admin, person);
  const episodes = model.episodes.filter((one) => isTouched(one) || isTouched(one.patient));
  for (const episode of episodes) await checkEpisode(model, admin, episode);
  if (episodes.length > 0) await checkPrivacy(model, clerk, dice.one(CLERKS_VIEWS), dice.one(episodes));
  model.touched.clear();
}

/** At the end of a life, everything is read once more, and the reports too. */
export async function checkEverything(
  model: Model,
  { admin, clerk }: World,
  dice: Dice,
  log: DatedTraffic[],
): Promise<void> {
  for (const send of model.sends) {
    if (send.message.question && !send.isMissed) await checkAnswers(model, admin, send);
    await checkPeople(model, admin, send);
    await VIEWS_OF_A_SEND[Math.floor(dice.fraction() * VIEWS_OF_A_SEND.length)]?.(model, admin, send);
  }
  for (const person of model.people) await checkOwnTexts(model, admin, person);
  for (const episode of model.episodes) await checkEpisode(model, admin, episode);
  await checkMessageReports(model, admin, log);
  await checkReplyReport(model, admin);
  // A patient who is on the roster has pages that the clerk may open.
  const latest = [true, false].flatMap(
    (is) => model.episodes.findLast(({ patient }) => patient.isOnRoster === is) ?? [],
  );
  for (const episode of latest)
    for (const view of CLERKS_VIEWS) await checkPrivacy(model, clerk, view, episode);
}
