import { CHANNEL_NOUNS, type ProofWording } from '@hearthline/shared-api/reports';
import { Box, Section, Stack, Text } from '@hearthline/shared-ui';

export const wordingName = (index: number) => `Message ${index + 1}`;

export function Words({ wording: { Text: text, SourceText, Language } }: { wording: ProofWording }) {
  return (
    <Box whiteSpace="pre-wrap" overflowWrap="anywhere" maxW="80ch">
      <p dir="auto">{text}</p>
      {SourceText !== null && (
        <Text color="fg.muted" mt="1">
          Translated into {Language} from: {SourceText}
        </Text>
      )}
    </Box>
  );
}

/** Each message once, under the number by which the lists name it. */
export function ExactWords({ wordings }: { wordings: ProofWording[] }) {
  return (
    <Section title="Exact Words">
      <Stack as="ol" gap="3" textStyle="sm">
        {wordings.map((wording, index) => (
          <Box as="li" key={index} ps="3" borderStartWidth="3px">
            <Text textStyle="xs" fontWeight="semibold" breakAfter="avoid">
              {wordingName(index)} · {CHANNEL_NOUNS[wording.Channel]} in {wording.Language}
            </Text>
            <Words wording={wording} />
          </Box>
        ))}
      </Stack>
    </Section>
  );
}
