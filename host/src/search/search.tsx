import type { SearchOption } from '@hearthline/platform/search';
import { SEARCH_LENGTH } from '@hearthline/shared-api';
import { Box, Button, Dialog, IconButton, Input, LoadError, Text } from '@hearthline/shared-ui';
import { Search as SearchIcon } from 'lucide-react';
import { useCallback, useEffect, useId, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import type { ResultsHandle } from './results';

const loadResults = () => import(/* webpackChunkName: "search" */ './results');
const fetchAhead = () => void loadResults().catch(() => undefined);

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl+K';
const NAME = 'Search everything';

/** The box does not wait for the code of the results, so that no key is lost. */
function SearchBox({ onChoose }: { onChoose: (option: SearchOption) => void }) {
  const [text, setText] = useState('');
  const [entered, setEntered] = useState<string>();
  const [activeId, setActiveId] = useState<string>();
  const listId = useId();
  const results = useRef<ResultsHandle>(null);
  const {
    data: code,
    error,
    mutate,
  } = useSWRImmutable('search-code', async () => ({ ...(await loadResults()) }));

  return (
    <>
      <Input
        role="combobox"
        aria-label="A name, a room, a phone number or a page"
        placeholder="A name, a room, a phone number or a page"
        aria-autocomplete="list"
        aria-expanded={activeId !== undefined}
        aria-controls={listId}
        aria-activedescendant={activeId}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="search"
        maxLength={SEARCH_LENGTH}
        size="lg"
        mt="1"
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setEntered(undefined);
        }}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          setEntered(event.key === 'Enter' ? text.trim() : undefined);
          results.current?.onKeyDown(event);
        }}
      />
      <Box h={{ md: 'min(28rem, 100dvh - 13rem)' }} mt="2" mb="2">
        {code ? (
          <code.Results
            ref={results}
            id={listId}
            text={text.trim()}
            entered={entered}
            onActive={setActiveId}
            onChoose={onChoose}
          />
        ) : (
          error !== undefined && <LoadError error={error} onRetry={() => mutate()} />
        )}
      </Box>
    </>
  );
}

/** The top bar's button, its shortcut and its dialog. */
export function Search({ compact }: { compact: boolean }) {
  const [isOpen, setOpen] = useState(false);
  // A dialog that opens while it is still closing would keep its text.
  const [openings, setOpenings] = useState(0);
  const body = useRef<HTMLDivElement>(null);
  const navigate = useNavigate();

  const open = useCallback(() => {
    setOpenings((count) => count + 1);
    setOpen(true);
  }, []);

  function choose({ address, opensWindow }: SearchOption) {
    if (!isOpen) return;
    setOpen(false);
    if (opensWindow) window.open(address, '_blank', 'noopener');
    else void navigate(address);
  }

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
      // An editor may have taken the keys for itself.
      if (event.key?.toLowerCase() !== 'k' || event.defaultPrevented) return;
      event.preventDefault();
      // A dialog holds work that the next page would be left under.
      if (!document.querySelector('[aria-modal=true]:not([hidden], [data-state=closed])')) open();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [open]);

  const button = {
    'aria-label': NAME,
    'aria-haspopup': 'dialog',
    'aria-keyshortcuts': 'Control+K Meta+K',
    onClick: open,
    onPointerEnter: fetchAhead,
    onFocus: fetchAhead,
  } as const;
  return (
    <>
      {compact ? (
        <IconButton
          {...button}
          size="sm"
          variant="ghost"
          color="white"
          _hover={{ bg: 'nav.hover' }}
          _focusVisible={{ outlineColor: 'white' }}
        >
          <SearchIcon aria-hidden />
        </IconButton>
      ) : (
        <Button {...button} size="sm" variant="outline" w="72" me="auto" fontWeight="normal" color="fg.muted">
          <SearchIcon aria-hidden /> Search
          <Text as="kbd" ms="auto" fontFamily="inherit" textStyle="xs" aria-hidden>
            {SHORTCUT}
          </Text>
        </Button>
      )}
      <Dialog
        open={isOpen}
        onClose={() => setOpen(false)}
        title="Search"
        size="lg"
        initialFocus={() => body.current?.querySelector('input') ?? null}
      >
        <div ref={body}>
          <SearchBox key={openings} onChoose={choose} />
        </div>
      </Dialog>
    </>
  );
}
