import type { Episode, Model, Person } from './model';
import { isDead } from './people';
import { addDays, MINUTE, momentAt, next } from './time';

const CALL_DAYS = [2, 7, 14, 30];
const CALL_TIME = '10:00';
/** A call that finds its phone in use looks again after 15 minutes. */
const LONGEST_WAIT = 16 * MINUTE;

/** A phrase of each question that a new account asks, in their order. The last is a rating. */
const QUESTIONS = [
  'worsening symptoms',
  'been a fall',
  'prescribed medicines',
  'with a doctor',
  'recovery going',
];
export const RATING = QUESTIONS.length;

/** The number of the question that these words ask, from 1, or else 0. */
export const questionIn = (words: string) => QUESTIONS.findIndex((phrase) => words.includes(phrase)) + 1;

export const isRunning = ({ isEnded, patient }: Episode) => !isEnded && !isDead(patient);
export const partiesOf = ({ patient, contact }: Episode) => (contact ? [patient, contact] : [patient]);
export const episodesOf = (model: Model, person: Person) =>
  model.episodes.filter((episode) => partiesOf(episode).includes(person));

/** Only the latest discharge keeps its calls. Those that are past due become one, at the next 10:00. */
export function enroll(
  model: Model,
  given: Omit<Episode, 'dues' | 'mayWaitUntil' | 'isEnded' | 'isAnswered' | 'answers'>,
): void {
  for (const earlier of model.episodes.filter(({ patient }) => patient === given.patient)) {
    earlier.isEnded = true;
    model.touched.add(earlier);
  }
  const dues = CALL_DAYS.map((days) => momentAt(addDays(given.date, days), CALL_TIME)).map((due) =>
    due > model.now ? due : next(CALL_TIME, model.now),
  );
  const episode = {
    ...given,
    dues: [...new Set(dues)],
    mayWaitUntil: 0,
    isEnded: false,
    isAnswered: false,
    answers: [],
  };
  model.episodes.push(episode);
  model.touched.add(episode);
}

export function noteAnswer(model: Model, episode: Episode, question: number, key: string): void {
  episode.answers.push(`${question}: ${question === RATING ? key : key === '1' ? 'Yes' : 'No'}`);
  episode.isAnswered = question === RATING;
  model.touched.add(episode);
}

/** Two patients who share a phone are asked one after the other. A question may be open at a number that one has left. */
function sharesPhone(model: Model, episode: Episode): boolean {
  const numbersOf = (one: Episode) => [
    ...partiesOf(one).map(({ mobile }) => mobile),
    ...[...model.dialogues].filter(([, dialogue]) => dialogue.episode === one).map(([number]) => number),
  ];
  return model.episodes
    .filter((other) => other !== episode && other.channel === episode.channel && isRunning(other))
    .some((other) => numbersOf(other).some((number) => numbersOf(episode).includes(number)));
}

/** A call that falls due while its patient is recorded as dead is not owed, even if that was a mistake. */
export function reviewEpisodes(model: Model): void {
  for (const episode of model.episodes) {
    if (episode.dues.some((due) => due <= model.now)) episode.isAnswered = false;
    // A message that the carrier refuses may be waiting at a number that its patient has left.
    if (sharesPhone(model, episode) || (model.isCarrierRefusing && episode.mayWaitUntil > 0))
      episode.mayWaitUntil = model.now + LONGEST_WAIT;
    if (!isRunning(episode)) episode.dues = episode.dues.filter((due) => due > model.now);
  }
  for (const [number, dialogue] of model.dialogues) {
    const { episode, party } = dialogue;
    if (!isRunning(episode) || isDead(party) || party.mobile !== number) dialogue.isSurelyOpen = false;
    if (model.stopped.has(number) || model.likelyOptOuts.has(number)) dialogue.isSurelyOpen = false;
  }
}
