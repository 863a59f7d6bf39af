#!/usr/bin/env node
import { runCommand } from '../online/server/command.js';

await runCommand(process.env, process.argv.slice(2));
