import { useActiveSession } from '@hearthline/shared-auth';
import { FileGuide } from '@hearthline/shared-ui/import';
import { EXAMPLE, EXAMPLE_NAME, templateOf } from './example-roster';

const TOPICS = [
  [
    'Who they are',
    'First Name, Last Name and Type (Senior, Family or Staff). Usual headings such as Surname or Cell work too.',
  ],
  [
    'How to reach them',
    'Mobile Phone, Land Line and Email. Write Yes under Text Opt In, Voice Opt In or Email Opt In for those who agreed.',
  ],
  [
    'Groups and families',
    'Groups, separated by a | sign. Related To holds the resident’s name or External ID, and Relationship a word such as Daughter.',
  ],
  [
    'Importing again',
    'People who are here already are updated, not doubled. An empty cell changes nothing, and nobody is deleted.',
  ],
];

export function RosterGuide() {
  const customFields = useActiveSession().info.CustomFields.map(({ FieldName }) => FieldName);
  return (
    <FileGuide
      description="One row for each person, under a row of headings. The template has the usual ones, and the example imports as it is."
      topics={TOPICS}
      downloads={[
        { label: 'Download a template', name: 'roster-template.csv', csv: templateOf(customFields) },
        { label: 'Download an example', name: EXAMPLE_NAME, csv: EXAMPLE },
      ]}
    />
  );
}
