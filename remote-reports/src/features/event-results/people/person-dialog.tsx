import { getReach, type PersonReach, shownOutcomeOf } from '@hearthline/shared-api/reports';
import { useApi, usePermission } from '@hearthline/shared-auth';
import { Button, Dialog, LoadError, pollEvery, Skeleton } from '@hearthline/shared-ui';
import { Link } from 'react-router-dom';
import { OutcomeBadge } from './outcome-badge';
import { PersonItem } from './person-item';
import { nameOf, type SendParams } from './use-reach';

interface PersonDialogProps {
  send: SendParams;
  person: PersonReach;
  onClose: () => void;
}

/** All that was tried for one person. */
export function PersonDialog({ send, person, onClose }: PersonDialogProps) {
  const query = { profileId: person.ProfileId, page: 1 };
  const { data, error, mutate } = useApi(getReach, { params: send, query }, pollEvery(10_000));
  const shown = data && (data.People[0] ?? person);
  const hasProfile = usePermission('Profiles:Read') && !person.HasLeft;
  return (
    <Dialog
      open
      size="lg"
      title={nameOf(person)}
      onClose={onClose}
      footer={
        <>
          {hasProfile && (
            <Button asChild variant="outline">
              <Link to={`/profiles/${encodeURIComponent(person.ProfileId)}/edit`}>Open Profile</Link>
            </Button>
          )}
          <Button onClick={onClose}>Done</Button>
        </>
      }
    >
      {shown ? (
        <ul>
          <PersonItem person={shown} end={<OutcomeBadge outcome={shownOutcomeOf(shown)} />} />
        </ul>
      ) : error ? (
        <LoadError error={error} onRetry={() => mutate()} />
      ) : (
        <Skeleton h="20" />
      )}
    </Dialog>
  );
}
