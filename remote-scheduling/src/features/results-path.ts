export const resultsPath = (eventId: number, date: string) => `/events/${eventId}/results/${date}`;
