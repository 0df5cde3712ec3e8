import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { createHotComponents } from './hot-components';

test.each([
  ['keeps state while the hooks are the same', 'useState', 'new 1'],
  ['starts afresh when they differ', 'useState, useRef', 'new 0'],
])('an edit %s', (_, hooksAfter, shown) => {
  const hot = createHotComponents();
  function build(label, hooks) {
    function Counter() {
      const [count, setCount] = useState(0);
      return <button onClick={() => setCount(count + 1)}>{`${label} ${count}`}</button>;
    }
    hot.signer()(Counter, hooks);
    hot.registrar('counter.tsx')(Counter, 'Counter');
    return hot.standIn(Counter);
  }
  const Counter = build('old', 'useState');
  render(<Counter />);
  fireEvent.click(screen.getByText('old 0'));

  build('new', hooksAfter);
  act(hot.refresh);

  expect(screen.getByRole('button')).toHaveTextContent(shown);
});
