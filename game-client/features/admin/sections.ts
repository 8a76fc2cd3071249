import type { FunctionComponent } from 'preact';
import type { AuthMode } from '../../../host/wire/index.js';
import type { IconName } from '../../../scenes/stage/icons.js';
import { lazyPart } from '../../platform/ui/lazy.js';

export interface AdminSection {
  /** Its place in the address, `/games/admin#<id>`. Its name is `sections.<id>` in the words of `admin`. */
  readonly id: string;
  readonly icon: IconName;
  readonly Body: FunctionComponent;
  /** The one mode that has it, if not all do. */
  readonly only?: AuthMode;
}

const Members = lazyPart(async () => (await import('./MembersSection.js')).MembersSection, 'household');
const Devices = lazyPart(
  async () => (await import('../../shell/account/DeviceList.js')).DeviceList,
  'household',
);
const Guests = lazyPart(async () => (await import('./GuestLinksSection.js')).GuestLinksSection, 'household');
const Children = lazyPart(
  async () => (await import('../children/ChildrenSection.js')).ChildrenSection,
  'children',
);
const Notices = lazyPart(
  async () => (await import('../channels/ChannelsSection.js')).ChannelsSection,
  'channels',
  'notices',
);
const Address = lazyPart(
  async () => (await import('../address/AddressSection.js')).AddressSection,
  'address',
);
const Status = lazyPart(async () => (await import('../upkeep/StatusSection.js')).StatusSection, 'upkeep');
const Events = lazyPart(async () => (await import('../upkeep/EventsSection.js')).EventsSection, 'upkeep');
const Log = lazyPart(async () => (await import('../upkeep/LogSection.js')).LogSection, 'upkeep');
const Backups = lazyPart(async () => (await import('../upkeep/BackupSection.js')).BackupSection, 'upkeep');

/** The admin's page: a line for each section. The first one shown opens by default. */
export const SECTIONS: readonly AdminSection[] = [
  { id: 'members', icon: 'people', Body: Members, only: 'household' },
  { id: 'devices', icon: 'phone', Body: Devices, only: 'household' },
  { id: 'guests', icon: 'link', Body: Guests, only: 'household' },
  { id: 'status', icon: 'sliders', Body: Status },
  { id: 'children', icon: 'star', Body: Children },
  { id: 'notices', icon: 'bell', Body: Notices },
  { id: 'address', icon: 'home', Body: Address },
  { id: 'events', icon: 'clock', Body: Events },
  { id: 'log', icon: 'list', Body: Log },
  { id: 'backups', icon: 'download', Body: Backups },
];
