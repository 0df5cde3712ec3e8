import { Box, Button, Flex, Text } from '@hearthline/shared-ui';
import { Wrench } from 'lucide-react';
import { useDevSession } from './dev-session';

function stop() {
  const url = new URL(location.href);
  url.searchParams.set('dev', 'off');
  location.assign(url);
}

export default function DevBanner({ origin }: { origin: string }) {
  const { name, problem, isGone } = useDevSession();
  const palette = isGone || problem ? 'red' : 'brand';
  const [title, text] = isGone
    ? ['The development server is gone.', `Start hearthline-remote dev at ${origin} again.`]
    : problem
      ? ['The build has errors.', 'Save a fix to carry on.']
      : ['In development:', name ? `${name}, from ${origin}` : `waiting for the first build at ${origin}`];

  return (
    <Box
      as="section"
      aria-label="Remote in development"
      colorPalette={palette}
      px={{ base: '4', md: '8' }}
      py="2"
      textStyle="sm"
      bg="colorPalette.subtle"
      color="colorPalette.fg"
      borderBottomWidth="1px"
      borderColor="colorPalette.emphasized"
    >
      <Flex align="center" gap="2">
        <Wrench size={16} style={{ flexShrink: 0 }} aria-hidden />
        <Text role="status" flex="1" minW="0" overflowWrap="anywhere">
          <Text as="strong" fontWeight="semibold">
            {title}
          </Text>{' '}
          {text}
        </Text>
        <Button size="xs" variant="outline" bg="bg" onClick={stop}>
          Stop
        </Button>
      </Flex>
      {problem && !isGone && (
        <Box as="pre" tabIndex={0} mt="2" maxH="64" overflow="auto" textStyle="xs" fontFamily="monospace">
          {problem}
        </Box>
      )}
    </Box>
  );
}
