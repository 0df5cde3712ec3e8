import type { SurveyAnswers } from '@hearthline/shared-api/events';
import type { SmsMessage } from '@hearthline/shared-api/inbox';
import type { Model, Person, Send } from '../model/model';
import { isDead, names } from '../model/people';
import { assertSame, Violation } from '../violation';
import type { User } from '../world/user';
import { pathOf } from './results';

/** Invariant 3: each answer is recorded for somebody who can have given it, and nobody else's has changed. */
export async function checkAnswers(model: Model, reader: User, send: Send): Promise<void> {
  const { People, Choices } = await reader.get<SurveyAnswers>(`${pathOf(send.first)}/answers`);
  const shown = (person: Person) =>
    People.find(({ ProfileId }) => ProfileId === person.id)?.Response ?? undefined;
  const given = send.newAnswers.splice(0);
  const changed = send.people.filter((person) => shown(person) !== send.answers.get(person));

  for (const person of changed) {
    const answer = given.find(
      ({ candidates, response }) => candidates.includes(person) && response === shown(person),
    );
    if (!answer)
      throw new Violation(
        3,
        `${send.key} shows the answer "${shown(person)}" for ${person.key}, who gave "${send.answers.get(person) ?? 'none'}".`,
      );
    send.answers.set(person, answer.response);
  }
  for (const { candidates, response, isForOne } of given) {
    if (!candidates.some((person) => shown(person) === response))
      throw new Violation(
        3,
        `The answer "${response}" of ${names(candidates)} to ${send.key} is not recorded.`,
      );
    if (isForOne && changed.length > 1)
      throw new Violation(3, `One answer to ${send.key} was recorded for ${names(changed)}.`);
  }
  for (const { Response, Count } of Choices)
    assertSame(
      4,
      `${send.key} counts "${Response}"`,
      Count,
      send.people.filter((one) => shown(one) === Response).length,
    );
  for (const { ProfileId, FirstName, LastName, Response } of People) {
    if (!Response && model.crowd.includes(ProfileId)) continue;
    const restored = Response ? [] : model.people.filter(({ wasRestored, gone }) => wasRestored && !gone);
    const person = [...send.people, ...restored].find(({ id }) => id === ProfileId);
    if (!person || (isDead(person) && !Response))
      throw new Violation(
        4,
        `${send.key} waits for an answer from ${FirstName} ${LastName}, who cannot give one.`,
      );
  }
}

/** Invariant 3: a person's Messages tab has the texts that came while the number was theirs, and nobody else's. */
export async function checkOwnTexts(model: Model, reader: User, person: Person): Promise<void> {
  const known = model.texts.filter(({ owners }) => owners.length > 0);
  if (
    person.gone === 'Deleted' ||
    !known.some(({ owners, number }) => owners.includes(person) || number === person.mobile)
  )
    return;
  const { Messages } = await reader.get<{ Messages: SmsMessage[] }>(
    `/Inbox/Profiles/${person.id}/Messages?perpage=1000`,
  );
  for (const { mark, owners } of known) {
    const isShown = Messages.some(({ MessageContent }) => MessageContent.includes(`(${mark})`));
    if (isShown && !owners.includes(person))
      throw new Violation(3, `The text ${mark} of ${names(owners)} shows under ${person.key}.`);
    if (!isShown && owners.includes(person) && !isDead(person))
      throw new Violation(3, `The text ${mark} of ${person.key} is missing from their Messages tab.`);
  }
}
