import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import * as v from 'valibot';
import { DateField, DateRangeField, PhoneField, TimeField, UiProvider, useSchemaForm } from '..';

const user = userEvent.setup({ pointerEventsCheck: 0 });
const field = () => screen.getByLabelText('Field');
const save = () => user.click(screen.getByRole('button', { name: 'Save' }));

/** Its schema takes anything, so only the field can refuse. */
async function showForm(Field, start) {
  const saved = [];
  function Form() {
    const form = useSchemaForm(v.object({ part: v.object({ value: v.any() }) }), { part: { value: start } });
    return (
      <form noValidate onSubmit={form.handleSubmit(({ part }) => saved.push(part.value))}>
        <Field control={form.control} name="part.value" label="Field" />
        <button>Save</button>
      </form>
    );
  }
  await act(async () => render(<Form />, { wrapper: UiProvider }));
  return saved;
}

/** jsdom has no segments to type in. This is what a browser's time input says of itself. */
function showTime(value, { isHalfTyped }) {
  Object.defineProperty(field(), 'validity', { configurable: true, value: { badInput: isHalfTyped } });
  fireEvent.change(field(), { target: { value } });
  fireEvent.keyUp(field());
}

test.each([
  ['date', DateField, '', '0314', '2027', 'Invalid Date', '2027-03-14'],
  [
    'range',
    DateRangeField,
    { start: '', end: '' },
    '0314202703',
    '152027',
    'Invalid Date',
    { start: '2027-03-14', end: '2027-03-15' },
  ],
  ['phone number', PhoneField, '', '617555', '0142', 'Invalid Phone Number', '(617) 555-0142'],
])('a form is not saved while a %s is half typed', async (_, Field, start, half, rest, problem, whole) => {
  const saved = await showForm(Field, start);
  await user.type(field(), half);
  await save();
  expect(saved).toEqual([]);
  expect(field()).toHaveAccessibleDescription(problem);

  await user.type(field(), rest);
  await save();
  expect(saved).toEqual([whole]);
});

test.each(['', '21:00'])(
  'a time without AM or PM, typed over "%s", is not saved as no time',
  async (start) => {
    const saved = await showForm(TimeField, start);
    showTime('', { isHalfTyped: true });
    await save();
    expect(saved).toEqual([]);
    expect(field()).toHaveAccessibleDescription('Invalid Time. Fill in every part, AM or PM too.');
    expect(field()).toHaveFocus();

    showTime('', { isHalfTyped: false });
    await save();
    showTime('22:00', { isHalfTyped: false });
    await save();
    expect(saved).toEqual(['', '22:00']);
  },
);
