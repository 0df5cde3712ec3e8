import { getSession, signOut } from '@hearthline/shared-auth';
import { Button } from '@hearthline/shared-ui/core';
import { useEffect, useState } from 'react';
import { CardPage } from './card-page';

export function LoggedOutPage() {
  const [isOut, setOut] = useState(() => getSession().status === 'signed-out');
  useEffect(() => {
    if (!isOut) void signOut().then(() => setOut(true));
  }, [isOut]);

  if (!isOut) return <CardPage heading="Logging out" isBusy />;
  return (
    <CardPage
      title="Logged out"
      heading="For your security we have logged you out..."
      description="Please login again."
    >
      <Button asChild size="lg">
        <a href="/login">Login</a>
      </Button>
    </CardPage>
  );
}
