import { z } from 'zod';
import { done, type Endpoints } from './fields.js';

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

export const Avatars = z
  .record(z.string(), AvatarName)
  .describe('By member. A guest has none, and is told only those of the people they play with.');
export type Avatars = z.infer<typeof Avatars>;

/** The stream's `people` event, for members. It says what to fetch again. */
export interface PeopleEvent {
  readonly changed: 'avatars' | 'presence';
}

export const peopleEndpoints = {
  'GET /members/:id/avatar': {
    answer: z.object({ avatar: AvatarName, taken: z.array(AvatarName).describe('These cannot be chosen.') }),
  },
  'POST /members/:id/avatar': { body: z.object({ avatar: AvatarName }), answer: done },
  'GET /presence': { answer: z.object({ here: z.array(z.string()).describe('Ids, of guests too.') }) },
} satisfies Endpoints;
