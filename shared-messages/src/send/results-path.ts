export const resultsPath = (id: number, date: string) => `/events/${id}/results/${date}`;
