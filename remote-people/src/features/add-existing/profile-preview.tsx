import { formatPhone } from '@hearthline/shared-api';
import { OPT_INS, type Profile, PROFILE_LABELS } from '@hearthline/shared-api/people';
import { Box, Button, EmptyState, Grid, Section } from '@hearthline/shared-ui';
import { UserPlus } from 'lucide-react';
import { Fragment } from 'react';
import { useTypeLabels } from '../../profile/use-type-labels';

interface ProfilePreviewProps {
  profile?: Profile;
  isAdding: boolean;
  onAdd: () => unknown;
}

export function ProfilePreview({ profile, isAdding, onAdd }: ProfilePreviewProps) {
  const { labels } = useTypeLabels();
  if (!profile) {
    return (
      <Box layerStyle="surface">
        <EmptyState
          icon={UserPlus}
          title="Nobody chosen yet"
          description="Choose a person to see their details."
        />
      </Box>
    );
  }
  const optIns = OPT_INS.filter((optIn) => (optIn === 'SMSOptIn' ? profile.SmsEnabled : profile[optIn]));
  const details = [
    [PROFILE_LABELS.UserType, labels[profile.UserType]],
    [PROFILE_LABELS.JobClassification, profile.JobClassification],
    [PROFILE_LABELS.Language, profile.Language],
    [PROFILE_LABELS.MobilePhone, formatPhone(profile.MobilePhone)],
    [PROFILE_LABELS.LandLine, formatPhone(profile.LandLine)],
    [PROFILE_LABELS.Email, profile.Email],
    [
      PROFILE_LABELS.Address,
      [profile.Address, profile.City, profile.State, profile.ZipCode].filter(Boolean).join(', '),
    ],
    [
      'Opted in to',
      optIns.map((optIn) => PROFILE_LABELS[optIn].replace(' Opt In', '')).join(', ') || 'Nothing',
    ],
  ].filter(([, value]) => value);
  return (
    <Section
      title={`${profile.FirstName} ${profile.LastName}`}
      description="This account gets its own copy, without groups or relatives."
    >
      <Grid as="dl" templateColumns="auto 1fr" gapX="6" gapY="2" mb="5" textStyle="sm">
        {details.map(([label, value]) => (
          <Fragment key={label}>
            <Box as="dt" color="fg.muted">
              {label}
            </Box>
            <Box as="dd" overflowWrap="anywhere">
              {value}
            </Box>
          </Fragment>
        ))}
      </Grid>
      <Button loading={isAdding} onClick={onAdd}>
        Add This Profile
      </Button>
    </Section>
  );
}
