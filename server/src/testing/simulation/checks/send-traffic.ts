import type { Debt, Handover, Model, Send } from '../model/model';
import { names, ownersOf } from '../model/people';
import {
  expectAnswer,
  isDue,
  isFor,
  isHeld,
  objectionTo,
  openDebts,
  oweLandLine,
  reaches,
  writeOff,
} from '../model/sends';
import { local, momentAt } from '../model/time';
import { Violation } from '../violation';
import type { Traffic } from '../world/carrier-log';

export const NOUNS = { SMS: 'text', Voice: 'call', Email: 'mail' };

/** The dates of a series differ only in the date that their words give. */
function sendOf(model: Model, mark: string, words: string): Send | undefined {
  return model.sends.find(
    ({ message, plan, first }) =>
      message.mark === mark &&
      (!plan.isSeries || words.includes(` ${local(momentAt(first.date, '12:00'), 'M/D/YYYY')}`)),
  );
}

function unowed(model: Model, send: Send, handover: Omit<Handover, 'round'>, what: string): Violation {
  const { channel, destination, name } = handover;
  if (
    send.handovers.some(
      (one) => one.channel === channel && one.destination === destination && one.name === name,
    )
  )
    return new Violation(2, `${what} a second time.`);
  const owners = model.people.filter(({ landLine, email }) => [landLine, email].includes(destination));
  const whose = names([...ownersOf(model, destination), ...owners]);
  return new Violation(1, `${what}, which is that of ${whose}. Nobody there may be sent it.`);
}

function noteQuestion(model: Model, send: Send, debts: Debt[], traffic: Traffic): void {
  const { question } = send.message;
  if (!question) return;
  const { destination: number, fate, keys } = traffic;
  const people = debts.map(({ person }) => person);
  if (fate === 'Delivered') model.asked.push({ send, question, number, people, at: model.now });
  const response = keys.map(({ key }) => question.choices[Number(key) - 1]).find(Boolean);
  if (response) expectAnswer(send, { candidates: people, response, isForOne: false });
}

/** Invariants 1 and 2: a send's message must pay a debt that is open, to somebody who may have it now. */
export function checkSendTraffic(model: Model, mark: string, traffic: Traffic): void {
  const { channel, destination, words, fate } = traffic;
  const what = `The ${NOUNS[channel]} of ${mark} went to ${destination}`;
  const send = sendOf(model, mark, words);
  if (!send) throw new Violation(1, `${what}, though it was changed, called off or not yet due.`);
  const name = /Dear (\w+ \w+)/.exec(words)?.[1] ?? '';
  const handover = { channel, destination, name, fate, at: model.now };

  const matching = () => openDebts(send).filter((debt) => isFor(send, debt, handover));
  // A land line is called without its mobile when that call was skipped.
  if (matching().length === 0)
    for (const debt of openDebts(send))
      if (debt.isExcused && isFor(send, { ...debt, destination: debt.fallback }, handover))
        writeOff(send, debt);
  const [first] = matching();
  if (!first) throw unowed(model, send, handover, what);
  const paid = matching().filter((debt) => !objectionTo(model, send, debt));
  if (!paid[0])
    throw new Violation(1, `${what}, but ${first.person.key} ${objectionTo(model, send, first)}.`);
  if (paid.every((debt) => isHeld(model, send, debt))) throw new Violation(1, `${what} in quiet hours.`);

  send.handovers.push({ ...handover, round: paid[0].round });
  for (const debt of paid) debt.fate = fate;
  if (!reaches(fate)) for (const debt of paid) oweLandLine(send, debt);
  noteQuestion(model, send, paid, traffic);
  model.touched.add(send);
}

/** Invariant 2: whatever is due, and never had a reason against it, has left. */
export function checkNothingIsOwed(model: Model): void {
  for (const send of model.sends)
    for (const debt of openDebts(send).filter((one) => isDue(model, one))) {
      const { channel, person, destination, isExcused } = debt;
      if (!isExcused)
        throw new Violation(
          2,
          `${person.key} never got the ${NOUNS[channel]} of ${send.key} at ${destination}.`,
        );
      model.touched.add(send);
    }
  const [owed] = model.owedTexts;
  if (owed) throw new Violation(2, `${owed.number} never got a text with "${owed.words}".`);
}
