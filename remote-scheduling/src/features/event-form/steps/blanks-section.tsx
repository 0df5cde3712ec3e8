import { contentOfTemplate } from '@hearthline/shared-api/content';
import { blanksIn } from '@hearthline/shared-api/events';
import { FieldFrame, Input, Section, SimpleGrid, Text } from '@hearthline/shared-ui';
import { contentOf, type StepProps } from '../event-values';

/** A field for each of the message's [[blanks]], under the words that they go into. */
export function BlanksSection({ values, change, problems }: StepProps) {
  const names = blanksIn(contentOfTemplate(values));
  if (names.length === 0) return null;
  const content = contentOf(values);
  const unfilled = blanksIn(content);
  const words = content.SMSContent?.Content || content.VoiceContent?.Content;
  return (
    <Section title="Fill in the blanks">
      {words && (
        <Text
          mb="4"
          p="3"
          bg="bg.muted"
          borderRadius="l2"
          textStyle="sm"
          whiteSpace="pre-wrap"
          overflowWrap="anywhere"
        >
          {words}
        </Text>
      )}
      <SimpleGrid columns={{ base: 1, md: 2, xl: 3 }} gap="4">
        {names.map((name) => (
          <FieldFrame
            key={name}
            label={`Fill in: ${name}`}
            required
            error={problems.blanks && unfilled.includes(name) ? 'This blank must be filled in.' : undefined}
          >
            {(aria) => (
              <Input
                {...aria}
                autoComplete="off"
                value={Object.hasOwn(values.blanks, name) ? values.blanks[name] : ''}
                onChange={({ target }) => change({ blanks: { ...values.blanks, [name]: target.value } })}
              />
            )}
          </FieldFrame>
        ))}
      </SimpleGrid>
    </Section>
  );
}
