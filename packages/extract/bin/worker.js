// The command's pool looks for its workers' script here.
import { run } from './bundle.js';

run('worker');
