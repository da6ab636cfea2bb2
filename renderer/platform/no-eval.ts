import * as z from 'zod';

// Zod tries `new Function` when a schema is made, which the security policy reports as a violation.
z.config({ jitless: true });
