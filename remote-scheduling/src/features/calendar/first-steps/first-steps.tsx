import { useActiveSession, useGate } from '@hearthline/shared-auth';
import { Button, Section, SimpleGrid } from '@hearthline/shared-ui';
import { Component, lazy, type ReactNode, Suspense, useState } from 'react';
import { BROADCAST_GATE } from '../../../broadcast/broadcast-gate';
import { Step } from './step';
import { useFirstSteps } from './use-first-steps';

const BroadcastDialog = lazy(async () => ({
  default: (await import('../../../broadcast/broadcast-dialog')).BroadcastDialog,
}));

function StepList() {
  const { progress, hide } = useFirstSteps();
  const { PhoneNumber } = useActiveSession().info.AccountDetail;
  const mayBroadcast = useGate(BROADCAST_GATE);
  const [isWriting, setIsWriting] = useState(false);

  return (
    <>
      {progress && (
        <Section
          title="First steps"
          actions={
            <Button variant="ghost" size="xs" aria-label="Hide first steps" onClick={hide}>
              Hide
            </Button>
          }
        >
          <SimpleGrid as="ol" columns={{ base: 1, md: 2, xl: 4 }} gapX="6" gapY="3">
            {progress.hasStaff !== null && (
              <Step
                title="Invite your staff"
                target="/legacy/accountsettings/users"
                isDone={progress.hasStaff}
              >
                Each gets a link by e-mail, and the access that you choose.
              </Step>
            )}
            <Step title="Require MFA" target="/legacy/accountsettings/account" isDone={progress.requiresMfa}>
              A code at each login. Set it under Features and security.
            </Step>
            <Step title="Bring in your roster" target="/administration/import" isDone={progress.hasRoster}>
              Residents, families and staff, from a CSV or Excel file.
            </Step>
            <Step
              title="Write your first message"
              target={mayBroadcast ? () => setIsWriting(true) : '/CalendarEvent'}
              isDone={progress.hasMessage}
            >
              {PhoneNumber
                ? 'You see whom it will reach before it goes.'
                : 'Texts and calls need a number, which Super assigns.'}
            </Step>
          </SimpleGrid>
        </Section>
      )}
      {/* Outside the list, so that a draft outlives it when a colleague sends first. */}
      <Suspense>{isWriting && <BroadcastDialog onClose={() => setIsWriting(false)} />}</Suspense>
    </>
  );
}

/** The calendar must not fall with what is only advice. */
class Dispensable extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/** What the Admin of an account that has sent nothing yet should do. */
export function FirstSteps() {
  const isAdmin = useGate({ role: 'Admin' });
  return <Dispensable>{isAdmin && <StepList />}</Dispensable>;
}
