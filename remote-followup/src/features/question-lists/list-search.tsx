import { Button, chakra, Input } from '@hearthline/shared-ui';
import { useState } from 'react';

export function ListSearch({ value, onSearch }: { value: string; onSearch: (text: string) => void }) {
  const [text, setText] = useState(value);
  const [shown, setShown] = useState(value);
  // Back and Forward change the search too.
  if (shown !== value) {
    setShown(value);
    setText(value);
  }
  return (
    <chakra.form
      role="search"
      display="flex"
      gap="2"
      flex="1 1 20rem"
      maxW="lg"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(text.trim());
      }}
    >
      <Input
        aria-label="Search by Name"
        placeholder="I am looking for..."
        maxLength={100}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" variant="outline">
        Search
      </Button>
      <Button
        variant="ghost"
        disabled={!text && !value}
        onClick={() => {
          setText('');
          onSearch('');
        }}
      >
        Cancel
      </Button>
    </chakra.form>
  );
}
