import { getTemplate, listBlueprints, listTemplates, type Template } from '@hearthline/shared-api/content';
import type { Pagination } from '@hearthline/shared-api';
import { callApi, useApi, usePermission } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  chakra,
  Dialog,
  Heading,
  type Load,
  LoadError,
  Notice,
  SearchInput,
  Skeleton,
  Stack,
  Text,
  toast,
} from '@hearthline/shared-ui';
import { useEffect, useRef, useState } from 'react';
import type { Starter } from './starter';

const SHOWN = 20;

interface StarterListProps {
  title: string;
  load: Load & { data?: { Data: Template[]; Pagination: Pagination } };
  onChoose: (template: Template) => void;
}

function StarterList({ title, load: { data, error, mutate }, onChoose }: StarterListProps) {
  const more = data ? data.Pagination.TotalItems - data.Data.length : 0;
  return (
    <Stack as="section" aria-label={title} gap="1.5">
      <Heading as="h3" size="sm">
        {title}
      </Heading>
      {error && <LoadError error={error} onRetry={() => mutate()} />}
      {!data && !error && <Skeleton h="24" />}
      {data?.Data.length === 0 && <Text color="fg.muted">None found.</Text>}
      <Box as="ul" borderWidth="1px" borderRadius="l2" divideY="1px" _empty={{ display: 'none' }}>
        {data?.Data.map((template) => (
          <li key={template.ID}>
            <chakra.button
              type="button"
              w="full"
              px="3"
              py="2"
              textAlign="start"
              cursor="pointer"
              overflowWrap="anywhere"
              focusVisibleRing="inside"
              _hover={{ bg: 'bg.subtle' }}
              onClick={() => onChoose(template)}
            >
              <chakra.span display="block" fontWeight="medium">
                {template.Name}
              </chakra.span>{' '}
              <chakra.span lineClamp="1" textStyle="xs" color="fg.muted">
                {template.Description}
              </chakra.span>
            </chakra.button>
          </li>
        ))}
      </Box>
      {more > 0 && <Text color="fg.muted">and {more} more. Search to find them.</Text>}
    </Stack>
  );
}

interface StarterDialogProps {
  replacesWords: boolean;
  onChoose: (starter: Starter) => void;
  onClose: () => void;
}

export function StarterDialog({ replacesWords, onChoose, onClose }: StarterDialogProps) {
  const [search, setSearch] = useState('');
  const mayRead = usePermission('Templates:Read');
  const query = { filterValue: search, perpage: SHOWN };
  const templates = useApi(listTemplates, mayRead ? { query } : null, { keepPreviousData: true });
  const blueprints = useApi(listBlueprints, { query }, { keepPreviousData: true });
  const asked = useRef<AbortController>(undefined);
  // An answer that comes after the dialog has closed would replace what was typed since.
  useEffect(() => () => asked.current?.abort(), []);

  function choose(starter: Starter) {
    onChoose(starter);
    onClose();
  }

  /** Only a single template is read without the recipients that have been deleted. */
  function chooseTemplate({ ID }: Template) {
    asked.current?.abort();
    const { signal } = (asked.current = new AbortController());
    callApi(getTemplate, { params: { id: ID }, signal }).then(
      (template) => signal.aborted || choose(template),
      (error: unknown) => signal.aborted || toast.error(error),
    );
  }

  return (
    <Dialog
      open
      onClose={onClose}
      size="lg"
      title="Start from a Template"
      footer={
        <Button variant="outline" onClick={onClose}>
          Cancel
        </Button>
      }
    >
      <Stack gap="4">
        {replacesWords && <Notice status="warning">Choosing one replaces what you have written.</Notice>}
        <SearchInput
          label="Search templates and blueprints"
          placeholder="Search"
          maxW="full"
          flex="none"
          value={search}
          onChange={setSearch}
        />
        {mayRead && <StarterList title="Your templates" load={templates} onChoose={chooseTemplate} />}
        <StarterList
          title="Blueprints"
          load={blueprints}
          onChoose={(blueprint) => choose({ ...blueprint, TemplateID: undefined })}
        />
      </Stack>
    </Dialog>
  );
}
