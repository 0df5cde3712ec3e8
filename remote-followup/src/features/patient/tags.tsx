import {
  addPatientTag,
  CHANGE_PATIENTS,
  listTags,
  type Patient,
  removePatientTag,
} from '@hearthline/shared-api/followup';
import { useApi, useGate } from '@hearthline/shared-auth';
import {
  Badge,
  Button,
  Flex,
  IconButton,
  Input,
  Section,
  Stack,
  Text,
  useWrite,
} from '@hearthline/shared-ui';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';

const MOST_SUGGESTIONS = 20;

export function Tags({ patient, onChanged }: { patient: Patient; onChanged: () => Promise<void> }) {
  const mayChange = useGate(CHANGE_PATIENTS);
  const { data: known = [] } = useApi(listTags, mayChange ? {} : null);
  const [typed, setTyped] = useState('');
  const write = useWrite({ isPerItem: true });
  const params = { id: patient.DischargePatientId };
  const suggestions = known
    .filter((tag) => !patient.Tags.includes(tag) && tag.toLowerCase().includes(typed.trim().toLowerCase()))
    .slice(0, MOST_SUGGESTIONS);

  const remove = (name: string) =>
    write.run((send) => send(removePatientTag, { params, query: { name } }).then(onChanged));
  const add = (name: string) =>
    write.run(async (send) => {
      await send(addPatientTag, { params, body: { name } });
      setTyped((now) => (now === typed ? '' : now));
      return onChanged();
    });

  return (
    <Section title="Tags">
      <Stack gap="3">
        <Flex gap="2" wrap="wrap">
          {patient.Tags.length === 0 && (
            <Text textStyle="sm" color="fg.muted">
              No tags yet.
            </Text>
          )}
          {patient.Tags.map((tag) => (
            <Badge
              key={tag}
              size="lg"
              colorPalette="brand"
              pe={mayChange ? '0.5' : undefined}
              whiteSpace="normal"
              overflowWrap="anywhere"
            >
              {tag}
              {mayChange && (
                <IconButton
                  size="2xs"
                  variant="ghost"
                  aria-label={`Remove ${tag}`}
                  onClick={() => remove(tag)}
                >
                  <X aria-hidden />
                </IconButton>
              )}
            </Badge>
          ))}
        </Flex>
        {mayChange && (
          <Flex
            as="form"
            gap="2"
            onSubmit={(event) => {
              event.preventDefault();
              if (typed.trim()) void add(typed.trim());
            }}
          >
            <Input
              size="sm"
              aria-label="New tag"
              placeholder="Type a tag, or choose one"
              maxLength={50}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button size="sm" type="submit" variant="outline" disabled={!typed.trim()}>
              Add Tag
            </Button>
          </Flex>
        )}
        {suggestions.length > 0 && (
          <Flex role="group" aria-label="Suggested tags" gap="1" wrap="wrap">
            {suggestions.map((tag) => (
              <Button
                key={tag}
                size="xs"
                variant="ghost"
                maxW="full"
                aria-label={`Add ${tag}`}
                onClick={() => add(tag)}
              >
                <Plus aria-hidden />{' '}
                <Text as="span" truncate>
                  {tag}
                </Text>
              </Button>
            ))}
          </Flex>
        )}
      </Stack>
    </Section>
  );
}
