import { useActiveSession } from '@hearthline/shared-auth';
import { Button, Flex, Section, SimpleGrid, Text } from '@hearthline/shared-ui';
import { Download } from 'lucide-react';
import { EXAMPLE_NAME, EXAMPLE_URL, templateUrl } from './example-roster';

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

export function FileGuide() {
  const customFields = useActiveSession().info.CustomFields.map(({ FieldName }) => FieldName);
  return (
    <Section
      title="What goes in the file"
      description="One row for each person, under a row of headings. The template has the usual ones, and the example imports as it is."
      actions={
        <Flex gap="2" wrap="wrap">
          <Button asChild variant="outline" size="sm">
            <a href={templateUrl(customFields)} download="roster-template.csv">
              <Download aria-hidden /> Download a template
            </a>
          </Button>
          <Button asChild variant="outline" size="sm">
            <a href={EXAMPLE_URL} download={EXAMPLE_NAME}>
              <Download aria-hidden /> Download an example
            </a>
          </Button>
        </Flex>
      }
    >
      <SimpleGrid as="dl" columns={{ base: 1, md: 2 }} gapX="8" gapY="4" textStyle="sm">
        {TOPICS.map(([topic, text]) => (
          <div key={topic}>
            <Text as="dt" fontWeight="semibold">
              {topic}
            </Text>
            <Text as="dd" color="fg.muted">
              {text}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    </Section>
  );
}
