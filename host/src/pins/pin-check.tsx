import { checkPins, type Versions } from '@hearthline/shared-api/releases';
import { useApi } from '@hearthline/shared-auth';
import { Box, Button, Notice } from '@hearthline/shared-ui';

/** What the gate would say of these pins. */
export function usePinCheck(Pins: Versions | null) {
  return useApi(checkPins, Pins && Object.keys(Pins).length > 0 ? { body: { Pins } } : null);
}

function Causes({ causes }: { causes: string[] }) {
  return (
    <Box as="ul" listStyleType="disc" ps="4">
      {causes.map((cause) => (
        <li key={cause}>{cause}</li>
      ))}
    </Box>
  );
}

export function PinCheck({ check: { data, error, mutate } }: { check: ReturnType<typeof usePinCheck> }) {
  if (error) {
    const isRefusal = error.status >= 400 && error.status < 500;
    return (
      <Notice
        status="error"
        title={isRefusal ? 'This cannot be pinned' : 'These versions could not be checked'}
      >
        <Causes causes={error.message.split('\n')} />
        {!isRefusal && (
          <Button mt="2" size="xs" variant="outline" onClick={() => void mutate()}>
            Retry
          </Button>
        )}
      </Notice>
    );
  }
  if (!data?.Problems.length) return null;
  return (
    <Notice status="warning" title="You can pin this, but it could not go live">
      <Causes causes={data.Problems} />
    </Notice>
  );
}
