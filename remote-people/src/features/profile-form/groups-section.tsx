import { GROUP_TYPE, listGroups } from '@hearthline/shared-api/people';
import { useApi, useGate } from '@hearthline/shared-auth';
import {
  Checkbox,
  LoadError,
  Section,
  SimpleGrid,
  Skeleton,
  Text,
  useController,
} from '@hearthline/shared-ui';
import type { SectionProps } from './form-values';

export function GroupsSection({ control, disabled }: SectionProps) {
  const mayRead = useGate({ permission: ['Groups:Read', 'Profiles:Read'] });
  const { data, error, mutate } = useApi(listGroups, mayRead ? {} : null);
  const { field } = useController({ control, name: 'Groups' });
  if (!mayRead) return null;

  const groups = data?.filter(({ GroupType }) => GroupType !== GROUP_TYPE.builtIn);
  const toggle = (id: number, isMember: boolean) =>
    field.onChange(
      isMember ? [...field.value, id].sort((a, b) => a - b) : field.value.filter((one) => one !== id),
    );

  return (
    <Section title="Groups" description="Everyone is also in Master and in the group of their type.">
      {!groups && (error ? <LoadError error={error} onRetry={() => mutate()} /> : <Skeleton h="6" />)}
      {groups?.length === 0 && (
        <Text textStyle="sm" color="fg.muted">
          There are no other groups yet. Create them on the Groups page.
        </Text>
      )}
      <SimpleGrid columns={{ base: 2, md: 3 }} gapX="4" gapY="2">
        {groups?.map(({ Id, Name, IsReadonly }) => (
          <Checkbox
            key={Id}
            overflowWrap="anywhere"
            disabled={disabled || IsReadonly}
            checked={field.value.includes(Id)}
            onChange={(isMember) => toggle(Id, isMember)}
          >
            {Name}
          </Checkbox>
        ))}
      </SimpleGrid>
    </Section>
  );
}
