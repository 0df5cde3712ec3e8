import type { DischargeImport } from '@hearthline/shared-api/followup';
import { Button } from '@hearthline/shared-ui';
import { countOf, ImportOutcome } from '@hearthline/shared-ui/import';
import { Link } from 'react-router-dom';
import { DISCHARGE_LOOKS } from './discharge-looks';

interface DischargeOutcomeProps {
  name: string;
  result: DischargeImport;
  maySee: boolean;
  onStartOver: () => void;
}

export function DischargeOutcome({ name, result, maySee, onStartOver }: DischargeOutcomeProps) {
  return (
    <ImportOutcome
      name={name}
      looks={DISCHARGE_LOOKS}
      result={result}
      summary={
        <>
          Follow-up has started for {countOf(result.Created + result.Readmitted, 'patient')}.
          {result.Deaths ? ` ${countOf(result.Deaths, 'death was', 'deaths were')} recorded.` : ''}
        </>
      }
      onStartOver={onStartOver}
    >
      {maySee && (
        <Button asChild colorPalette="brand">
          <Link to="/dischargedpatients">View patients</Link>
        </Button>
      )}
    </ImportOutcome>
  );
}
