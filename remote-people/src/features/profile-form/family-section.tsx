import { type Profile, type RelatedProfile, RELATIONSHIP_LENGTH } from '@hearthline/shared-api/people';
import { usePermission } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  Link as ChakraLink,
  Flex,
  IconButton,
  Input,
  Section,
  Stack,
  Text,
  useController,
} from '@hearthline/shared-ui';
import { UserPlus, X } from 'lucide-react';
import { Link } from 'react-router-dom';
import { fullName } from '../../profile/profile-facts';
import { useTypeLabels } from '../../profile/use-type-labels';
import { asRelative, type SectionProps } from './form-values';
import { RelativeSearch } from './relative-search';

interface FamilySectionProps extends SectionProps {
  profileId: string;
  /** Opens the form of a relative who has no profile yet. */
  onCreate?: () => void;
}

export function FamilySection({ control, disabled, profileId, onCreate }: FamilySectionProps) {
  const { value: relatives, onChange } = useController({ control, name: 'RelatedProfiles' }).field;
  const { labels } = useTypeLabels();
  if (!usePermission('Profiles:Read')) return null;

  const add = (profile: Profile) => onChange([...relatives, asRelative(profile)]);
  const rename = (relative: RelatedProfile, Relationship: string) =>
    onChange(relatives.map((one) => (one === relative ? { ...one, Relationship } : one)));

  return (
    <Section
      title="Family"
      description="The relationship says what the relative is to the resident, such as Daughter."
      actions={
        onCreate &&
        !disabled && (
          <Button size="sm" variant="outline" onClick={onCreate}>
            <UserPlus aria-hidden /> Create a relative
          </Button>
        )
      }
    >
      <Stack gap="3">
        {relatives.map((relative) => {
          const name = fullName(relative);
          return (
            <Flex key={relative.ProfileId} align="center" gap="2">
              <Box flex="1" minW="0" textStyle="sm" overflowWrap="anywhere">
                <ChakraLink asChild fontWeight="medium" minH="6">
                  <Link to={`/profiles/${relative.ProfileId}/edit`}>{name}</Link>
                </ChakraLink>
                <Text color="fg.muted">
                  {labels[relative.UserType]}
                  {relative.IsArchived && ', archived'}
                </Text>
              </Box>
              <Input
                aria-label={`Relationship with ${name}`}
                placeholder="Relationship"
                w={{ base: '8.5rem', md: '14rem' }}
                maxLength={RELATIONSHIP_LENGTH}
                disabled={disabled}
                value={relative.Relationship}
                onChange={({ target }) => rename(relative, target.value)}
              />
              {!disabled && (
                <IconButton
                  aria-label={`Remove ${name}`}
                  variant="ghost"
                  onClick={() => onChange(relatives.filter((one) => one !== relative))}
                >
                  <X aria-hidden />
                </IconButton>
              )}
            </Flex>
          );
        })}
        {disabled && relatives.length === 0 && (
          <Text textStyle="sm" color="fg.muted">
            No relatives are linked.
          </Text>
        )}
        {!disabled && (
          <RelativeSearch
            excludedIds={[profileId, ...relatives.map(({ ProfileId }) => ProfileId)]}
            onPick={add}
          />
        )}
      </Stack>
    </Section>
  );
}
