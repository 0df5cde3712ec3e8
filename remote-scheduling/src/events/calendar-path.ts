let look: [string, string][] = [];

/** Notes the view and the layout in the calendar's address. */
export function rememberLook(params: URLSearchParams): void {
  look = [...params].filter(([key]) => key === 'view' || key === 'layout');
}

/** The calendar at a date, as it was last seen, so that someone who is filling a month comes back to the month. */
export const calendarPath = (date: string) => `/calendar?${new URLSearchParams([['date', date], ...look])}`;
