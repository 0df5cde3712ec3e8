import { RELATIONSHIP_LENGTH, type Profile, type RelatedProfile } from '@hearthline/shared-api';
import { usePermission } from '@hearthline/shared-auth';
import {
  Box,
  Link as ChakraLink,
  Flex,
  IconButton,
  Input,
  Section,
  Stack,
  Text,
  useController,
} from '@hearthline/shared-ui';
import { X } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useTypeLabels } from '../../use-type-labels';
import type { FormControl } from './form-values';
import { RelativeSearch } from './relative-search';

interface FamilySectionProps {
  control: FormControl;
  disabled: boolean;
  profileId: string;
}

export function FamilySection({ control, disabled, profileId }: FamilySectionProps) {
  const { value: relatives, onChange } = useController({ control, name: 'RelatedProfiles' }).field;
  const { labels } = useTypeLabels();
  if (!usePermission('Profiles:Read')) return null;

  const add = ({ CustomerProfileID, FirstName, LastName, UserType }: Profile) =>
    onChange([
      ...relatives,
      { ProfileId: CustomerProfileID, Relationship: '', FirstName, LastName, UserType, IsArchived: false },
    ]);
  const rename = (relative: RelatedProfile, Relationship: string) =>
    onChange(relatives.map((one) => (one === relative ? { ...one, Relationship } : one)));

  return (
    <Section
      title="Family"
      description="The relationship says what the relative is to the resident, such as Daughter."
    >
      <Stack gap="3">
        {relatives.map((relative) => {
          const name = `${relative.FirstName} ${relative.LastName}`;
          return (
            <Flex key={relative.ProfileId} align="center" gap="2">
              <Box flex="1" minW="0" textStyle="sm" overflowWrap="anywhere">
                <ChakraLink asChild fontWeight="medium" minH="6">
                  <Link to={`/profiles/${relative.ProfileId}/edit`}>{name}</Link>
                </ChakraLink>
                <Text color="fg.muted">{labels[relative.UserType]}</Text>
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
