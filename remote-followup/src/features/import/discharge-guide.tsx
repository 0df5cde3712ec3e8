import { FileGuide } from '@hearthline/shared-ui/import';
import { useState } from 'react';

const HEADINGS =
  'MRN,First Name,Last Name,Discharge Date,Communication,Mobile Phone,Land Line,Language,Responsible Party,Responsible Party Mobile Phone,Facility,Discharge To,Attending Physician,Admitting Diagnosis,Tags,Notes';

const exampleOf = (day: string) => `${HEADINGS}
EX-1001,Harriet,Lindqvist,${day},Voice,,(617) 555-0161,English,Nils Lindqvist,(617) 555-0162,,Home,Dr. Amin,Hip replacement,,Hard of hearing
EX-1002,Ramón,Ibarra,${day},SMS,(617) 555-0163,,Spanish,Lucía Ibarra,(617) 555-0164,,Home with home health,Dr. Okoye,Pneumonia,,
EX-1003,Walter,Pruitt,${day},Voice,(617) 555-0165,,English,,,,Assisted living,Dr. Amin,Heart failure,,
`;

const TOPICS = [
  [
    'Who was discharged',
    'First Name and Last Name, or Patient Name, and Discharge Date. MRN, Facility, Discharge To, Attending Physician, Admitting Diagnosis, Tags and Notes are read too.',
  ],
  [
    'How to reach them',
    'Mobile Phone or Land Line, and a Responsible Party with their own numbers, who is tried when the patient does not answer.',
  ],
  [
    'What they agreed to',
    'Write Voice or SMS under Communication. It is recorded as consent to follow-up, so if the file does not say, you are asked.',
  ],
  [
    'People who are here already',
    'Former patients and residents keep their profiles. They are found by MRN, or by name and phone. Importing a file again adds nobody twice.',
  ],
];

export function DischargeGuide() {
  const [today] = useState(() => new Date().toLocaleDateString('sv'));
  return (
    <FileGuide
      description="One row for each discharge, under a row of headings. You can say what a column holds if its heading is unusual."
      topics={TOPICS}
      downloads={[
        { label: 'Download a template', name: 'discharges-template.csv', csv: `${HEADINGS}\r\n` },
        { label: 'Download an example', name: 'example-discharges.csv', csv: exampleOf(today) },
      ]}
    />
  );
}
