import { isRunning, noteAnswer, partiesOf, questionIn, RATING } from '../model/follow-up';
import type { Episode, Model, Person } from '../model/model';
import { isDead, names } from '../model/people';
import { isQuiet } from '../model/sends';
import { Violation } from '../violation';
import type { Traffic } from '../world/carrier-log';
import { NOUNS } from './send-traffic';

interface Party {
  episode: Episode;
  party: Person;
}

/** Those whom follow-up may ask at this number. A call that is not picked up names nobody. */
function partiesAt(model: Model, { channel, destination }: Traffic, name?: string): Party[] {
  return model.episodes
    .filter((episode) => isRunning(episode) && episode.channel === channel)
    .flatMap((episode) => partiesOf(episode).map((party) => ({ episode, party })))
    .filter(({ party }) => !isDead(party) && [party.mobile, party.landLine].includes(destination))
    .filter(({ party }) => !name || party.key === name);
}

/** It asks who is there, and is no reply to a text. */
export const opensCall = ({ channel, words }: Traffic) =>
  channel === 'Voice' || (words.includes('a few questions for') && !words.includes('call 911'));

function noteKeys(model: Model, episode: Episode, { keys }: Traffic): void {
  for (const { prompt, key } of keys) {
    const question = questionIn(prompt);
    if (question > 0 && Number(key) <= (question === RATING ? 5 : 2))
      noteAnswer(model, episode, question, key);
  }
}

/**
 * Invariants 1 and 2 for a call or a text that asks a follow-up question. `tried` holds the attempts of this same
 * moment. Answers false for a text that asks none.
 */
export function checkFollowUpTraffic(
  model: Model,
  traffic: Traffic,
  isReply: boolean,
  tried: string[],
): boolean {
  const { channel, destination, words, fate } = traffic;
  const name = /(?:questions|calling) for (\w+ \w+)\./.exec(words)?.[1];
  const question = channel === 'SMS' ? questionIn(words) : 0;
  if (channel !== 'Voice' && !name && question === 0) return false;

  const what = `A follow-up ${NOUNS[channel]} went to ${destination}`;
  const dialogue = model.dialogues.get(destination);
  const parties = partiesAt(model, traffic, question > 0 ? dialogue?.party.key : name);
  const [first] = parties;
  if (!first) {
    const owners = model.people.filter(({ mobile, landLine }) => [mobile, landLine].includes(destination));
    throw new Violation(
      1,
      `${what}, which is that of ${names(owners)}. No living patient's program asks there.`,
    );
  }
  if (!isReply) {
    if (isQuiet(model)) throw new Violation(1, `${what} in quiet hours.`);
    if (channel === 'SMS' && model.likelyOptOuts.has(destination))
      throw new Violation(1, `${what}, which has asked us to stop.`);
    if (parties.every(({ episode }) => episode.isAnswered))
      throw new Violation(2, `${what}, though ${first.episode.key} has had all its answers.`);
    tried.push(`${channel} ${destination}`);
    if (tried.filter((one) => one === tried.at(-1)).length > partiesAt(model, traffic).length)
      throw new Violation(2, `${what} twice at once.`);
  }

  for (const { episode } of parties) {
    // A reply takes the place of a first text that the carrier has kept waiting.
    if (opensCall(traffic) || (name && !dialogue?.isSurelyOpen))
      episode.dues = episode.dues.filter((due) => due > model.now);
    for (const other of model.dialogues.values()) if (other.episode === episode) other.isSurelyOpen = false;
    model.touched.add(episode);
  }
  if (parties.length === 1) model.lastFollowedUp.set(destination, first);
  else model.lastFollowedUp.delete(destination);
  if (channel === 'Voice') noteKeys(model, first.episode, traffic);
  else
    model.dialogues.set(destination, {
      ...first,
      question,
      at: model.now,
      isSurelyOpen: fate === 'Delivered',
    });
  return true;
}
