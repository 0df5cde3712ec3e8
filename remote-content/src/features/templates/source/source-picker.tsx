import {
  BLUEPRINT_ACCOUNT,
  channelsOfTemplate,
  listAccountTemplates,
  listBlueprints,
  type Template,
} from '@hearthline/shared-api/content';
import { useActiveSession, useApi } from '@hearthline/shared-auth';
import { valuesOf } from '@hearthline/shared-messages';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  Grid,
  LoadError,
  SearchInput,
  Section,
  Skeleton,
  Text,
} from '@hearthline/shared-ui';
import { FileText } from 'lucide-react';
import { useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import MessagePreview from '../../../preview/message-preview';
import type { TemplateSource } from '../template-paths';

const PAGE_SIZE = 50;
const NEAR_END_PX = 200;

/** A list that grows as it is scrolled, beside a summary of the chosen template. */
export function SourcePicker({ accountId }: { accountId: number }) {
  const [query, setQuery] = useState({ filterValue: '', perpage: PAGE_SIZE });
  const [chosen, setChosen] = useState<Template>();
  const summary = useRef<HTMLDivElement>(null);
  const { info } = useActiveSession();
  const isBlueprint = accountId === BLUEPRINT_ACCOUNT;
  const blueprints = useApi(listBlueprints, isBlueprint ? { query } : null, { keepPreviousData: true });
  const templates = useApi(listAccountTemplates, isBlueprint ? null : { params: { id: accountId }, query }, {
    keepPreviousData: true,
  });
  const { data, error, isLoading, mutate } = isBlueprint ? blueprints : templates;
  const state: TemplateSource = {
    sourceTemplateId: chosen?.ID,
    sourceTemplateType: 'template',
    sourceTemplateAccountId: accountId,
  };

  function loadMore({ scrollHeight, scrollTop, clientHeight }: HTMLElement) {
    const hasMore = !isLoading && (data?.Pagination.TotalItems ?? 0) > query.perpage;
    if (hasMore && scrollHeight - scrollTop - clientHeight < NEAR_END_PX)
      setQuery({ ...query, perpage: query.perpage + PAGE_SIZE });
  }

  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 3fr)' }}
      gap="5"
      alignItems="start"
    >
      <Box layerStyle="surface" overflow="hidden">
        <Flex p="4" gap="3" wrap="wrap" borderBottomWidth="1px">
          <SearchInput
            label="Search by name or description"
            maxW="full"
            value={query.filterValue}
            onChange={(filterValue) => setQuery({ filterValue, perpage: PAGE_SIZE })}
          />
        </Flex>
        {error ? <LoadError error={error} onRetry={() => mutate()} /> : !data && <Skeleton h="64" m="4" />}
        {!error && data?.Data.length === 0 && <EmptyState />}
        <Box
          as="ul"
          maxH={{ base: '45dvh', lg: '65dvh' }}
          overflowY="auto"
          divideY="1px"
          onScroll={({ currentTarget }) => loadMore(currentTarget)}
        >
          {!error &&
            data?.Data.map((template) => (
              <li key={template.ID}>
                <Button
                  variant="ghost"
                  display="block"
                  w="full"
                  h="auto"
                  py="2.5"
                  borderRadius="0"
                  textAlign="start"
                  color="fg"
                  fontWeight="semibold"
                  whiteSpace="normal"
                  overflowWrap="anywhere"
                  focusVisibleRing="inside"
                  aria-pressed={chosen?.ID === template.ID}
                  _pressed={{ bg: 'brand.subtle' }}
                  onClick={() => {
                    setChosen(template);
                    summary.current?.scrollIntoView({ block: 'nearest' });
                  }}
                >
                  {template.Name}
                  <Text fontWeight="normal" color="fg.muted" lineClamp={2}>
                    {template.Description}
                  </Text>
                </Button>
              </li>
            ))}
        </Box>
      </Box>
      <div ref={summary}>
        {chosen ? (
          <Section
            title={chosen.Name}
            description={chosen.Description}
            actions={
              <Button asChild colorPalette="brand">
                <Link to="/templates/new" state={state}>
                  Continue
                </Link>
              </Button>
            }
          >
            <MessagePreview
              key={chosen.ID}
              channels={channelsOfTemplate(chosen)}
              value={valuesOf(chosen, info)}
              language={chosen.SourceLanguage}
              location={chosen.Location}
            />
          </Section>
        ) : (
          <Box layerStyle="surface">
            <EmptyState
              icon={FileText}
              title="Choose one to read it"
              description="You can change every word in the next step."
            />
          </Box>
        )}
      </div>
    </Grid>
  );
}
