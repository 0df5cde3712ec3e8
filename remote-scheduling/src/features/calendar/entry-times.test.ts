import { drawnAt, droppedAt } from './entry-times';

it('draws a late entry at 23:45, and keeps its real time when only its day is changed', () => {
  const late = '2026-03-08T23:50:00';
  expect(drawnAt(late)).toBe('2026-03-08T23:45:00');
  expect(drawnAt('2026-03-08T23:44:00')).toBe('2026-03-08T23:44:00');
  expect(droppedAt(late, '2026-03-10T23:45:00Z')).toBe('2026-03-10T23:50:00');
  expect(droppedAt(late, '2026-03-10T22:30:00Z')).toBe('2026-03-10T22:30:00');
});
