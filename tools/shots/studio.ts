import type { Browser } from '@playwright/test';

/** Where a set of pictures is taken, and where it goes. */
export interface Studio {
  readonly browser: Browser;
  readonly url: string;
  readonly folder: string;
}
