import { Button, HStack, Link, Notice } from '@hearthline/shared-ui/core';
import { CardPage } from '../sign-in/card-page';
import type { useLazy } from '../sign-in/lazy-page';
import { refusalText } from '../sign-in/use-plain-form';

export function WayOut({ href, children }: { href: string; children: string }) {
  return (
    <Link href={href} minH="8" textStyle="sm" fontWeight="medium">
      {children}
    </Link>
  );
}

interface FailureProps {
  heading: string;
  message?: string;
  onRetry?: () => void;
  isSignedIn?: boolean;
}

export function Failure({ heading, message, onRetry, isSignedIn }: FailureProps) {
  return (
    <CardPage heading={heading}>
      {message && <Notice status="error">{message}</Notice>}
      <HStack>
        {onRetry && <Button onClick={onRetry}>Try again</Button>}
        <Button asChild variant={onRetry ? 'outline' : 'solid'}>
          {isSignedIn ? <a href="/">Back to Hearthline</a> : <a href="/login">Go to login</a>}
        </Button>
      </HStack>
    </CardPage>
  );
}

export const LOGIN_FAILED = 'There was an error with logging in.';

/** Shows work that ends by leaving the page. */
export function Passing({ heading, work }: { heading: string; work: ReturnType<typeof useLazy> }) {
  if (!work.hasFailed) return <CardPage heading={heading} isBusy />;
  return <Failure heading={LOGIN_FAILED} message={refusalText(work.error)} onRetry={work.retry} />;
}
