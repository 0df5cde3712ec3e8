import { Button, Flex, Text } from '@chakra-ui/react';
import type { Pagination } from '@hearthline/shared-api';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment } from 'react';
import { pagesAround } from './pages-around';

interface PaginatorProps {
  pagination: Pagination;
  onPage: (page: number) => void;
  /** How many pages to offer on each side of the current one. */
  delta?: number;
}

const count = (value: number) => value.toLocaleString('en-US');

export function Paginator({ pagination, onPage, delta = 2 }: PaginatorProps) {
  const { Page, PerPage, TotalItems, TotalPages } = pagination;
  const pages = pagesAround(Page, TotalPages, delta);
  const first = Math.min((Page - 1) * PerPage + 1, TotalItems);
  // Not `disabled`, which would take the focus from the button that has just led to the end.
  const stepTo = (page: number, isPossible: boolean) =>
    isPossible ? { onClick: () => onPage(page) } : { 'aria-disabled': true };

  return (
    <Flex align="center" justify="space-between" gap="2" wrap="wrap" textStyle="sm">
      <Text color="fg.muted" role="status">
        {count(first)}–{count(Math.min(Page * PerPage, TotalItems))} of {count(TotalItems)}
      </Text>
      {TotalPages > 1 && (
        <Flex as="nav" aria-label="Pages" align="center" gap="1" wrap="wrap">
          <Button variant="ghost" size="sm" px="2" {...stepTo(Page - 1, Page > 1)}>
            <ChevronLeft aria-hidden /> Previous
          </Button>
          <Flex align="center" gap="1" hideBelow="md">
            {pages.map((page, index) => (
              <Fragment key={page}>
                {page - (pages[index - 1] ?? 0) > 1 && (
                  <Text px="1" color="fg.muted" aria-hidden>
                    …
                  </Text>
                )}
                <Button
                  size="sm"
                  px="2"
                  variant={page === Page ? 'subtle' : 'ghost'}
                  colorPalette={page === Page ? 'brand' : 'gray'}
                  aria-label={`Page ${page}`}
                  aria-current={page === Page ? 'page' : undefined}
                  onClick={() => onPage(page)}
                >
                  {page}
                </Button>
              </Fragment>
            ))}
          </Flex>
          <Button variant="ghost" size="sm" px="2" {...stepTo(Page + 1, Page < TotalPages)}>
            Next <ChevronRight aria-hidden />
          </Button>
        </Flex>
      )}
    </Flex>
  );
}
