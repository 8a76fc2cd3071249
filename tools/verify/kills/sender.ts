import type { Random } from '../../../engine/core/random.js';
import type { Client } from '../../../host/testing/client.js';
import type { PushService } from '../../../host/testing/push-service.js';
import type { Kind } from './facts.js';

/** What the load lends each of its parts. */
export interface Sender {
  readonly random: Random;
  readonly origin: string;
  readonly push: PushService;
  /** `who` is a member's name, or a browser that is no member's. */
  ask<Body>(who: string | Client, path: string, body?: object): Promise<Body | undefined>;
  note(kind: Kind, fact: string): void;
  repeatable<T>(sender: string, send: () => Promise<T>): Promise<T>;
}
