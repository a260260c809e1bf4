#!/usr/bin/env node
import { runScoreCommand } from '../dist/node.js';

process.exitCode = await runScoreCommand(process.argv.slice(2));
