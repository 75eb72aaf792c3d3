#!/usr/bin/env node
import { requireNode } from '@longshell/mcp-server/launch';

requireNode('longshell');
// The rest is bundled as CommonJS. Importing a built-in as an ES module loads all that it could export, which costs 6 ms.
process.getBuiltinModule('node:module').createRequire(import.meta.url)('./dispatch.cjs');
