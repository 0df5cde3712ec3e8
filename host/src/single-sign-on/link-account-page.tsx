import {
  exchangePartnerToken,
  linkCurrentUser,
  linkWithKey,
  linkWithPassword,
  requestLinkMail,
} from '@hearthline/shared-api/identity';
import { callApi, signOut, useSession } from '@hearthline/shared-auth';
import { Button, Notice, Stack } from '@hearthline/shared-ui/core';
import { useState } from 'react';
import * as v from 'valibot';
import { goTo } from '../sign-in/address';
import { CardPage } from '../sign-in/card-page';
import { enter } from '../sign-in/enter';
import { useLazy } from '../sign-in/lazy-page';
import { SubmitButton } from '../sign-in/plain-fields';
import { refusalText, usePlainForm } from '../sign-in/use-plain-form';
import { arrivedWith, hasStatus, turnAway, turnAwayIfForbidden } from './arrival';
import { WayOut } from './cards';
import { CredentialsForm } from './credentials-form';

interface Visitor {
  CaremergeJwt: string;
  email: string;
  /** Why the exchange failed, unless it was only that there is no link yet. */
  trouble?: string;
}

/** Only to be shown. The server reads the token for itself. */
function emailIn(jwt: string): string {
  try {
    const bytes = atob((jwt.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    const claims = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    return v.parse(v.object({ email: v.string() }), JSON.parse(claims)).email;
  } catch {
    return '';
  }
}

/** Resolves with who must be linked first, unless the page has been left. */
async function exchange(): Promise<Visitor | undefined> {
  const caremergeJwt = arrivedWith('jwt') ?? '';
  const email = emailIn(caremergeJwt);
  if (!email) return turnAway();
  try {
    await enter((await callApi(exchangePartnerToken, { body: { caremergeJwt } })).Token);
  } catch (error) {
    if (hasStatus(error, 403)) return turnAway();
    return {
      CaremergeJwt: caremergeJwt,
      email,
      trouble: hasStatus(error, 409) ? undefined : refusalText(error),
    };
  }
}

const NO_FIELDS = v.object({});
const backToLogin = <WayOut href="/login">Go to login</WayOut>;

interface ActionProps {
  children: string;
  isSecondary?: boolean;
  run: () => Promise<unknown>;
}

function Action({ children, isSecondary, run }: ActionProps) {
  const form = usePlainForm(NO_FIELDS, () => run().catch(turnAwayIfForbidden), '');
  return (
    <form {...form.props}>
      <Stack gap="4">
        {form.refusal && <Notice status="error">{form.refusal}</Notice>}
        {isSecondary ? (
          <Button type="submit" size="lg" variant="outline" loading={form.isSubmitting}>
            {children}
          </Button>
        ) : (
          <SubmitButton form={form}>{children}</SubmitButton>
        )}
      </Stack>
    </form>
  );
}

function ConfirmIdentity({ CaremergeJwt, email, trouble }: Visitor) {
  const [isMailed, setMailed] = useState(false);
  if (isMailed) {
    return (
      <CardPage heading="Check your e-mail" footer={backToLogin}>
        <Notice status="success">
          If {email} belongs to a Hearthline user, a link is on its way. It works once, for an hour.
        </Notice>
      </CardPage>
    );
  }
  return (
    <CardPage
      heading="We need to confirm your identity"
      description="Enter your Hearthline password this once. After that, the partner opens Hearthline for you directly."
      footer={backToLogin}
    >
      {trouble && <Notice status="error">{trouble}</Notice>}
      <CredentialsForm
        email={email}
        passwordLabel="Hearthline password"
        action="Link and log in"
        send={async (given) =>
          enter((await callApi(linkWithPassword, { body: { CaremergeJwt, ...given } })).Token)
        }
      />
      <Action
        isSecondary
        run={() => callApi(requestLinkMail, { body: { CaremergeJwt } }).then(() => setMailed(true))}
      >
        Send a verification e-mail instead
      </Action>
    </CardPage>
  );
}

function LinkSignedIn({ CaremergeJwt, email, trouble, userName }: Visitor & { userName: string }) {
  return (
    <CardPage
      heading="Link your accounts"
      description={`You are ${email} at the partner, and ${userName} here. Once they are linked, the partner opens Hearthline for you directly.`}
      footer={<WayOut href="/">Not now</WayOut>}
    >
      {trouble && <Notice status="error">{trouble}</Notice>}
      <Action run={() => callApi(linkCurrentUser, { body: { CaremergeJwt } }).then(() => goTo('/'))}>
        Link to Hearthline
      </Action>
      <Action isSecondary run={() => signOut()}>
        Log out and link another user
      </Action>
    </CardPage>
  );
}

function FromPartner() {
  const session = useSession();
  const visitor = useLazy(exchange).part;
  if (!visitor) return <CardPage heading="Logging in" isBusy />;
  if (session.status !== 'signed-in') return <ConfirmIdentity {...visitor} />;
  return <LinkSignedIn {...visitor} userName={session.user.unique_name} />;
}

/** It waits for a click, since mail scanners open links. */
function FromMail({ Key }: { Key: string }) {
  return (
    <CardPage
      heading="Confirm the link"
      description="Go on only if you asked for this e-mail yourself. The partner can then open Hearthline as you, without a password."
      footer={backToLogin}
    >
      <Action run={async () => enter((await callApi(linkWithKey, { body: { Key } })).Token)}>
        Link and log in
      </Action>
    </CardPage>
  );
}

/** Where the partner sends its users, and where the verification mail leads. */
export function LinkAccountPage() {
  const key = arrivedWith('key');
  return key ? <FromMail Key={key} /> : <FromPartner />;
}
