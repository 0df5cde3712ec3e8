import { formatPhone, type UserType } from '@hearthline/shared-api';
import { findLikelyDuplicates, type Profile } from '@hearthline/shared-api/people';
import { callApi, useApi, usePermission } from '@hearthline/shared-auth';
import { chakra, Link as ChakraLink, Notice, useConfirm, useWatch } from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { fullName } from '../../profile/profile-facts';
import { useTypeLabels } from '../../profile/use-type-labels';
import type { CheckedValues, FormControl } from './form-values';

const PAUSE_MS = 500;

function describe(profile: Profile, labels: Record<UserType, string>): string {
  const { UserType, RoomNumber, MobilePhone, Email, ArchiveReason } = profile;
  const facts = [
    labels[UserType],
    RoomNumber && `room ${RoomNumber}`,
    formatPhone(MobilePhone) || Email,
    ArchiveReason && 'archived',
  ];
  return `${fullName(profile)} (${facts.filter(Boolean).join(', ')})`;
}

/** Warns as soon as the name is typed, before the rest of the form is filled in for nothing. */
export function SameNameNotice({ control, ownId }: { control: FormControl; ownId: string }) {
  const [FirstName, LastName] = useWatch({ control, name: ['FirstName', 'LastName'] });
  const [body, setBody] = useState({ FirstName, LastName });
  useEffect(() => {
    const timer = setTimeout(() => setBody({ FirstName, LastName }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [FirstName, LastName]);

  const mayAsk = usePermission('Profiles:Read') && body.FirstName.trim() && body.LastName.trim();
  const { data = [] } = useApi(findLikelyDuplicates, mayAsk ? { body } : null);
  const { labels } = useTypeLabels();
  const others = data.filter(({ CustomerProfileID }) => CustomerProfileID !== ownId);
  if (others.length === 0) return null;
  return (
    <Notice status="warning" title="This person may have a profile already">
      <ul>
        {others.map((profile) => (
          <li key={profile.CustomerProfileID}>
            <ChakraLink asChild variant="underline" color="inherit" minH="6">
              <Link to={`/profiles/${profile.CustomerProfileID}/edit`}>{describe(profile, labels)}</Link>
            </ChakraLink>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Gives the question before a create. It resolves to whether to go on; a failed check stops nobody. */
export function useDuplicateQuestion(ownId: string) {
  const mayAsk = usePermission('Profiles:Read');
  const confirm = useConfirm();
  const { labels } = useTypeLabels();

  return async ({ FirstName, LastName, MobilePhone, Email, LifeDate1 }: CheckedValues) => {
    const body = { FirstName, LastName, MobilePhone, Email, LifeDate1 };
    const found = mayAsk ? await callApi(findLikelyDuplicates, { body }).catch(() => []) : [];
    const others = found.filter(({ CustomerProfileID }) => CustomerProfileID !== ownId);
    if (others.length === 0) return true;
    return confirm({
      title: 'Is this someone new?',
      message: (
        <>
          A person with two profiles may get messages twice, or ones that they opted out of. This looks like:
          {others.map((profile) => (
            <chakra.span key={profile.CustomerProfileID} display="block" mt="2" color="fg">
              {describe(profile, labels)}
            </chakra.span>
          ))}
        </>
      ),
      confirmLabel: 'Create anyway',
    });
  };
}
