import { act, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import * as v from 'valibot';
import {
  DataTable,
  DateField,
  DateInput,
  DateRangeInput,
  Paginator,
  SingleLineInput,
  TextField,
  TimeInput,
  UiProvider,
  useSchemaForm,
} from '.';
import { timeIn } from './time';

const user = userEvent.setup({ pointerEventsCheck: 0 });
const show = (widget) => act(async () => render(<UiProvider>{widget}</UiProvider>));
const field = () => screen.getByLabelText('Field');
const held = () => JSON.parse(screen.getByTestId('value').textContent);

function Held({ as: Widget, start, ...props }) {
  const [value, setValue] = useState(start);
  return (
    <>
      <Widget label="Field" value={value} onChange={setValue} {...props} />
      <p data-testid="value">{JSON.stringify(value)}</p>
    </>
  );
}

async function openCalendar() {
  await user.click(screen.getByLabelText(/Choose from a calendar/));
  const calendar = await screen.findByLabelText('Calendar for Field');
  return [...calendar.querySelectorAll('table')];
}

describe('dates and times', () => {
  test('a date is masked as it is typed, and judged when the user is done', async () => {
    await show(<Held as={DateInput} start="" />);
    await user.type(field(), '0230202');
    expect(field()).toHaveValue('02/30/202');
    expect(screen.queryByText('Invalid Date')).toBeNull();
    await user.keyboard('6{Tab}');
    expect(field()).toHaveAccessibleDescription('Invalid Date');
    expect(held()).toBe('');

    await user.clear(field());
    await user.type(field(), '2/3/2026');
    expect([held(), screen.queryByText('Invalid Date')]).toEqual(['2026-02-03', null]);
  });

  test('a form does not save the former date in place of a wrong one', async () => {
    const save = jest.fn();
    function Form() {
      const form = useSchemaForm(v.object({ day: v.pipe(v.string(), v.isoDate()) }), { day: '2026-07-04' });
      return (
        <form onSubmit={form.handleSubmit((values) => save(values))}>
          <DateField control={form.control} name="day" label="Field" />
        </form>
      );
    }
    await show(<Form />);
    await user.type(field(), '{Backspace}{Enter}');
    await screen.findByText('Invalid Date');
    await user.keyboard('7{Enter}');
    expect(save.mock.calls).toEqual([[{ day: '2027-07-04' }]]);
  });

  test('a range is picked from two months', async () => {
    await show(<Held as={DateRangeInput} start={{ start: '2026-07-04', end: '2026-07-05' }} />);
    expect(field()).toHaveValue('07/04/2026 - 07/05/2026');
    const months = await openCalendar();
    expect(months.map((month) => month.getAttribute('aria-label'))).toEqual(['July 2026', 'August 2026']);
    await user.click(within(months[0]).getByText('20'));
    await user.click(within(months[1]).getByText('2'));
    expect(held()).toEqual({ start: '2026-07-20', end: '2026-08-02' });
    expect(field()).toHaveValue('07/20/2026 - 08/02/2026');
  });

  test('a calendar can have one month, and reaches 100 years back', async () => {
    await show(<Held as={DateInput} start="1950-03-09" singleMonth />);
    const months = await openCalendar();
    expect(months).toHaveLength(1);
    const years = [...screen.getByLabelText(/year/i).querySelectorAll('option')].map(({ value }) => +value);
    expect(Math.min(...years)).toBe(timeIn('America/New_York').at(Date.now()).year() - 100);
    await user.click(within(months[0]).getByText('17'));
    expect(held()).toBe('1950-03-17');
  });

  test('a time is on the 24-hour clock', async () => {
    await show(<Held as={TimeInput} start="" />);
    await user.type(field(), '1430');
    expect(held()).toBe('14:30');
  });

  test("an instant is written as the account's clocks show it", () => {
    const { formatDateTime } = timeIn('America/Los_Angeles');
    expect(
      ['2026-01-01T03:05:00Z', '2026-07-01T19:00:00Z', '2026-07-01T09:00:00'].map(formatDateTime),
    ).toEqual(['12/31/2025 7:05 PM', '7/1/2026 12:00 PM', '7/1/2026 9:00 AM']);
  });
});

describe('text', () => {
  test('a field with a maximum counts, and keeps what is too long', async () => {
    function Form() {
      const { control } = useSchemaForm(v.object({ text: v.string() }), { text: '' });
      return <TextField control={control} name="text" label="Field" maxLength={4} />;
    }
    await show(<Form />);
    await user.type(field(), 'Bingo');
    expect(field()).toHaveAccessibleDescription('5/4');
  });

  test('a paste into a single line loses its breaks and its excess, and spares what follows', async () => {
    await show(<Held as={SingleLineInput} start=" today" maxLength={14} />);
    await user.type(field(), '{Home}');
    await user.paste('Bingo\nat two');
    expect(held()).toBe('Bingo at today');
    expect(field()).toHaveAccessibleDescription('14/14');
  });
});

describe('lists', () => {
  const at = (Page) => ({ Page, PerPage: 10, TotalItems: 195, TotalPages: 20 });

  test.each([
    [1, undefined, '1 2 3 … 20'],
    [10, undefined, '1 … 8 9 10 11 12 … 20'],
    [20, 5, '1 … 15 16 17 18 19 20'],
  ])('page %i with a window of %s offers %s', async (page, delta, pages) => {
    await show(<Paginator pagination={at(page)} delta={delta} onPage={() => {}} />);
    const offered = screen.getAllByText(/^(\d+|…)$/).map((one) => one.textContent);
    expect(offered.join(' ')).toBe(pages);
  });

  test('the last page leads only back', async () => {
    const onPage = jest.fn();
    await show(<Paginator pagination={at(20)} onPage={onPage} />);
    expect(screen.getByText('191–195 of 195')).toBeVisible();
    await user.click(screen.getByText('Next'));
    expect(screen.getByText('Next')).toHaveAttribute('aria-disabled', 'true');
    expect(screen.getByText('Next')).toHaveFocus();
    await user.click(screen.getByText('Previous'));
    expect(onPage.mock.calls).toEqual([[19]]);
  });

  test('a table without rows says so', async () => {
    await show(<DataTable label="People" columns={[]} rows={[]} rowKey={String} />);
    expect(screen.getByText('No records found.')).toBeVisible();
  });
});
