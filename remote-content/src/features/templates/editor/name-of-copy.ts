const NAME_LENGTH = 50;
const COPY = ' - Copy';

export function nameOfCopy(name: string): string {
  const fits = name.length + COPY.length <= NAME_LENGTH;
  return `${fits ? name : name.slice(0, 40).replace(/\p{Cs}$/u, '')}${COPY}`;
}
