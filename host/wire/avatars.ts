import { z } from 'zod';

/** Each is a drawing in `assets/art/avatars`. Names are stored, and the order decides who is given which. */
export const AVATARS = [
  'dog',
  'cat',
  'rocket',
  'alien',
  'moon',
  'sun',
  'planet',
  'star',
  'saucer',
  'comet',
  'cosmonaut',
  'bear',
  'rabbit',
  'owl',
  'frog',
  'octopus',
  'earth',
  'fox',
  'penguin',
  'sputnik',
] as const;

export const AvatarName = z.enum(AVATARS);
export type AvatarName = z.infer<typeof AvatarName>;
