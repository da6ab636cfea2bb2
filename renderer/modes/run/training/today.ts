import { useState } from 'preact/hooks';
import { useFrame } from '../../../ui/hooks';

/** Written as in "2030-01-31". */
export function utcToday(): string {
  return new Date().toISOString().slice(0, 10);
}

/** It looks on each frame, because a timer set for midnight would oversleep with the machine. */
export function useToday(): string {
  const [today, setToday] = useState(utcToday);
  useFrame('animate', () => setToday(utcToday()));
  return today;
}
