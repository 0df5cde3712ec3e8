import { adoptToken, useActiveSession } from '@hearthline/shared-auth';
import { Button, Flex, Notice, Page, Section } from '@hearthline/shared-ui';
import { MfaSetup } from '../sign-in/mfa-setup';
import { usePageTitle } from '../use-page-title';

interface StopProps {
  accountName: string;
  onGoOn: () => void;
  onStay: () => void;
}

function StayButton({ onStay, isMain }: Pick<StopProps, 'onStay'> & { isMain?: boolean }) {
  return (
    <Button
      variant={isMain ? 'solid' : 'outline'}
      colorPalette={isMain ? 'brand' : undefined}
      onClick={onStay}
    >
      Stay in {useActiveSession().user.ActiveAccountName}
    </Button>
  );
}

/** It is set up before the switch, since a session that owes MFA can do nothing else, and so could not come back. */
export function MfaFirst({ accountName, onGoOn, onStay }: StopProps) {
  usePageTitle('MFA Setup');
  return (
    <Page
      narrow
      title="Set up MFA to continue"
      purpose={`${accountName} asks for a code from your phone each time you log in.`}
      actions={<StayButton onStay={onStay} />}
    >
      <Section title="Authenticator app" maxW="lg">
        <MfaSetup onDone={(token) => adoptToken(token).then(onGoOn)} />
      </Section>
    </Page>
  );
}

export function UnsavedElsewhere({ accountName, pages, onGoOn, onStay }: StopProps & { pages: string[] }) {
  usePageTitle('Switch account');
  return (
    <Page narrow title={`Switch to ${accountName}?`} purpose="A switch changes the account in every tab.">
      <Notice status="warning" title={`Another tab has unsaved changes: ${pages.join(', ')}`}>
        They are lost if you switch now. To keep them, save them there first.
      </Notice>
      <Flex gap="3" wrap="wrap">
        <StayButton isMain onStay={onStay} />
        <Button variant="outline" onClick={onGoOn}>
          Switch anyway
        </Button>
      </Flex>
    </Page>
  );
}
