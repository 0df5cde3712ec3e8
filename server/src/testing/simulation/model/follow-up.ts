import type { Episode, Model, Person } from './model';
import { isDead } from './people';
import { addDays, momentAt, next } from './time';

const CALL_DAYS = [2, 7, 14, 30];
const CALL_TIME = '10:00';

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
  given: Omit<Episode, 'dues' | 'isEnded' | 'isAnswered' | 'answers'>,
): void {
  for (const earlier of model.episodes.filter(({ patient }) => patient === given.patient)) {
    earlier.isEnded = true;
    model.touched.add(earlier);
  }
  const dues = CALL_DAYS.map((days) => momentAt(addDays(given.date, days), CALL_TIME)).map((due) =>
    due > model.now ? due : next(CALL_TIME, model.now),
  );
  const episode = { ...given, dues: [...new Set(dues)], isEnded: false, isAnswered: false, answers: [] };
  model.episodes.push(episode);
  model.touched.add(episode);
}

export function noteAnswer(model: Model, episode: Episode, question: number, key: string): void {
  episode.answers.push(`${question}: ${question === RATING ? key : key === '1' ? 'Yes' : 'No'}`);
  episode.isAnswered = question === RATING;
  model.touched.add(episode);
}

/** A call that falls due while its patient is recorded as dead is not owed, even if that was a mistake. */
export function reviewEpisodes(model: Model): void {
  for (const episode of model.episodes) {
    if (episode.dues.some((due) => due <= model.now)) episode.isAnswered = false;
    if (!isRunning(episode)) episode.dues = episode.dues.filter((due) => due > model.now);
  }
  for (const [number, dialogue] of model.dialogues) {
    const { episode, party } = dialogue;
    if (!isRunning(episode) || isDead(party) || party.mobile !== number) dialogue.isSurelyOpen = false;
    if (model.stopped.has(number) || model.likelyOptOuts.has(number)) dialogue.isSurelyOpen = false;
  }
}
