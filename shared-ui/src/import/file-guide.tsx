import { Button, Flex, Section, SimpleGrid, Text } from '@hearthline/shared-ui';
import { Download } from 'lucide-react';

interface FileGuideProps {
  description: string;
  topics: string[][];
  downloads: { label: string; name: string; csv: string }[];
}

/** The byte-order mark makes Excel keep the accents. */
const fileUrl = (text: string) => `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${text}`)}`;

export function FileGuide({ description, topics, downloads }: FileGuideProps) {
  return (
    <Section
      title="What goes in the file"
      description={description}
      actions={
        <Flex gap="2" wrap="wrap">
          {downloads.map(({ label, name, csv }) => (
            <Button key={name} asChild variant="outline" size="sm">
              <a href={fileUrl(csv)} download={name}>
                <Download aria-hidden /> {label}
              </a>
            </Button>
          ))}
        </Flex>
      }
    >
      <SimpleGrid as="dl" columns={{ base: 1, md: 2 }} gapX="8" gapY="4" textStyle="sm">
        {topics.map(([topic, text]) => (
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
