import { rmSync } from 'node:fs';
import { reportFolder, writeReports } from './api';
import { PACKAGES } from './workspace';

for (const name of PACKAGES) rmSync(reportFolder(name), { recursive: true, force: true });
writeReports(reportFolder);
