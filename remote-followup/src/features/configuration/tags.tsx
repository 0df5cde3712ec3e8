import {
  Badge,
  Button,
  CloseButton,
  FieldFrame,
  Flex,
  Input,
  Section,
  Stack,
  Text,
  useController,
} from '@hearthline/shared-ui';
import { useState } from 'react';
import { splitAtCommas } from './configuration-values';
import type { TabProps } from './tab-props';

export function Tags({ form, isEditing }: TabProps) {
  const { field, fieldState } = useController({ control: form.control, name: 'Tags' });
  const [typed, setTyped] = useState('');
  const tags = field.value;

  function add() {
    const isNew = (tag: string) => !tags.some((known) => known.toLowerCase() === tag.toLowerCase());
    field.onChange([...tags, ...splitAtCommas(typed).filter(isNew)]);
    setTyped('');
  }

  return (
    <Section title="Tags" description="Staff put them on patients, and the dashboard counts them.">
      <Stack gap="4">
        {isEditing && (
          <FieldFrame label="New tag" error={fieldState.error?.message}>
            {(aria) => (
              <Flex gap="2" w="full" maxW="md">
                <Input
                  {...aria}
                  value={typed}
                  onChange={({ target }) => setTyped(target.value)}
                  // A tag that is typed and then left for Save is meant too.
                  onBlur={add}
                  onKeyDown={({ key }) => key === 'Enter' && add()}
                />
                <Button variant="outline" onClick={add}>
                  Add Tag
                </Button>
              </Flex>
            )}
          </FieldFrame>
        )}
        <Flex gap="2" wrap="wrap">
          {tags.map((tag) => (
            <Badge key={tag} size="lg" whiteSpace="normal" overflowWrap="anywhere">
              {tag}
              {isEditing && (
                <CloseButton
                  size="2xs"
                  me="-1.5"
                  aria-label={`Remove tag ${tag}`}
                  onClick={() => field.onChange(tags.filter((other) => other !== tag))}
                />
              )}
            </Badge>
          ))}
          {tags.length === 0 && (
            <Text textStyle="sm" color="fg.muted">
              There are no tags.
            </Text>
          )}
        </Flex>
      </Stack>
    </Section>
  );
}
