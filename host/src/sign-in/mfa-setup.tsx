import { createMfa, getMfaKey } from '@hearthline/shared-api/identity';
import { callApi, isApiError } from '@hearthline/shared-auth';
import { Box, Button, Flex, Notice, Spinner, Stack, Text } from '@hearthline/shared-ui/core';
import * as v from 'valibot';
import { useLazy } from './lazy-page';
import { CodeField, SubmitButton } from './plain-fields';
import { refusalText, usePlainForm } from './use-plain-form';

const Codes = v.pick(createMfa.body, ['code1', 'code2']);

async function loadOffer() {
  const [offer, { QrCode }] = await Promise.all([callApi(getMfaKey), import('./qr-code')]);
  return { ...offer, QrCode };
}

interface MfaSetupProps {
  /** Takes the session's next token. */
  onDone: (token: string) => Promise<unknown>;
}

function Offer({ Key, Uri, QrCode, onDone }: Awaited<ReturnType<typeof loadOffer>> & MfaSetupProps) {
  const form = usePlainForm(
    Codes,
    async (codes) => onDone((await callApi(createMfa, { body: { key: Key, ...codes } })).Token),
    'code1',
  );
  return (
    <form {...form.props}>
      <Stack gap="4" textStyle="sm">
        <Text>
          <b>1.</b> Scan this with an authenticator app on your phone.
        </Text>
        <Stack align="center" gap="1" textAlign="center">
          <QrCode text={Uri} label="QR code for your authenticator app" />
          <Text color="fg.muted">Or type this key into the app:</Text>
          <Box as="code" fontFamily="mono" userSelect="all">
            {Key.match(/.{1,4}/g)?.map((group, index) => (
              <Box as="span" key={index} display="inline-block" mx="0.5">
                {group}
              </Box>
            ))}
          </Box>
        </Stack>
        <Text>
          <b>2.</b> Enter the code that the app shows, wait until it changes, and enter the next one.
        </Text>
        {form.refusal && <Notice status="error">{form.refusal}</Notice>}
        <Flex gap="3">
          <CodeField form={form} name="code1" label="Code 1" />
          <CodeField form={form} name="code2" label="Code 2" />
        </Flex>
        <SubmitButton form={form}>Verify Codes</SubmitButton>
      </Stack>
    </form>
  );
}

export function MfaSetup({ onDone }: MfaSetupProps) {
  const { part: offer, hasFailed, error, retry } = useLazy(loadOffer);
  if (offer) return <Offer {...offer} onDone={onDone} />;
  if (!hasFailed) {
    return (
      <Flex role="status" aria-label="Loading" minH="40" align="center" justify="center">
        <Spinner color="brand.600" />
      </Flex>
    );
  }
  const status = isApiError(error) ? error.status : 0;
  if (status === 409) {
    return (
      <Notice status="success" title="This user has set MFA up already">
        To move it to another phone, ask your Admin to reset it.
      </Notice>
    );
  }
  return (
    <Stack gap="4" align="flex-start">
      <Notice status="error" w="full">
        {refusalText(error)}
      </Notice>
      {status !== 403 && <Button onClick={retry}>Retry</Button>}
    </Stack>
  );
}
