import { type DischargeImport, ENROLL_AGAIN } from '@hearthline/shared-api/followup';
import { Notice, Stack } from '@hearthline/shared-ui';
import {
  type Answers,
  ColumnFacts,
  countOf,
  DateOrderQuestion,
  FileNotes,
  ImportCounts,
  Question,
  RefusedRowsNotice,
} from '@hearthline/shared-ui/import';
import { DISCHARGE_LOOKS } from './discharge-looks';

interface DischargePreviewProps {
  name: string;
  result: DischargeImport;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

export function DischargePreview({ name, result, answers, onAnswer }: DischargePreviewProps) {
  const { Created, Readmitted, Refused, Deaths = 0, WithoutCommunication, Rows } = result;
  const toSave = Created + Readmitted;
  const byText = Rows.filter(
    ({ Action, CommunicationType }) =>
      (Action === 'Created' || Action === 'Readmitted') && CommunicationType === 'SMS',
  ).length;
  return (
    <>
      {WithoutCommunication > 0 && (
        <Question
          label={`${countOf(WithoutCommunication, 'row does', 'rows do')} not say how to follow up. What did the ${WithoutCommunication === 1 ? 'patient' : 'patients'} agree to? Your answer is recorded as their consent.`}
          placeholder="Choose calls or texts"
          options={[
            { value: 'Voice', label: 'Calls (Voice)' },
            { value: 'SMS', label: 'Texts (SMS)' },
            ...(answers.communication ? [{ value: '', label: 'Not sure: leave them out' }] : []),
          ]}
          value={answers.communication}
          onAnswer={(given) => onAnswer({ ...answers, communication: given || undefined })}
        />
      )}
      <DateOrderQuestion date={result.AmbiguousDate} answers={answers} onAnswer={onAnswer} />
      {Rows.map(
        ({ OptOutKey, Name, Line }) =>
          OptOutKey && (
            <Question
              key={OptOutKey}
              label={`${Name}, on line ${Line}, opted out of follow-up. Have they agreed to it again?`}
              placeholder="Choose an answer"
              options={[
                { value: 'skip', label: 'No: leave them out' },
                { value: ENROLL_AGAIN, label: 'Yes: start follow-up' },
              ]}
              value={answers.matches?.[OptOutKey]}
              onAnswer={(given) =>
                onAnswer({ ...answers, matches: { ...answers.matches, [OptOutKey]: given } })
              }
            />
          ),
      )}
      <ImportCounts looks={DISCHARGE_LOOKS} result={result} tense="before" />
      {toSave > 0 && (
        <Notice>
          Importing starts follow-up for {countOf(toSave, 'patient')}: {toSave - byText} by call and {byText}{' '}
          by text.
          {Readmitted > 0 && ' A readmission ends the calls still to come from the earlier discharge.'}
        </Notice>
      )}
      {Deaths > 0 && (
        <Notice status="warning">
          Importing records {countOf(Deaths, 'death')}, and ends those calls. The rows below say whose.
        </Notice>
      )}
      {toSave + Refused === 0 && (
        <Notice status="success">
          There is nothing to import: every discharge in this file is here already.
        </Notice>
      )}
      <RefusedRowsNotice name={name} result={result}>
        {countOf(Refused, 'row')} will be left out, for the reasons below. Answer any question here, or mend
        the file and choose it again: nobody is added twice.
      </RefusedRowsNotice>
      <Stack gap="2">
        <ColumnFacts layout={result} />
        <FileNotes result={result} />
      </Stack>
    </>
  );
}
