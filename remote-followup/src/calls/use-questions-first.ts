import type { PatientQuestion } from '@hearthline/shared-api/followup';
import { isApiError } from '@hearthline/shared-auth';
import { useConfirm } from '@hearthline/shared-ui';

type Question = Exclude<PatientQuestion, 'Alive'>;

const WORDS: Record<Question, [title: string, consequence: string, confirmLabel: string]> = {
  OptedOut: ['Contact this patient again?', 'Go on only if they have agreed to it since.', 'They agreed'],
  SameDischarge: [
    'Is this another person?',
    'If it is the same one, saving again would have them called twice.',
    'Add another person',
  ],
  DeceasedNamesake: [
    'Is this another person?',
    'If it is the same one, saving would have their family called.',
    'Add another person',
  ],
};

/** Saves, putting each question of the server's to the user. After a no, it rejects with that question's 409. */
export function useQuestionsFirst() {
  const confirm = useConfirm();
  return async function ask<Result>(
    save: (Confirmed: PatientQuestion[]) => Promise<Result>,
    confirmed: PatientQuestion[] = [],
  ): Promise<Result> {
    try {
      return await save(confirmed);
    } catch (error) {
      if (!isApiError(error) || !error.body.Question) throw error;
      const question = error.body.Question as Question;
      const [title, consequence, confirmLabel] = WORDS[question];
      if (!(await confirm({ title, message: `${error.message} ${consequence}`, confirmLabel }))) throw error;
      return ask(save, [...confirmed, question]);
    }
  };
}
