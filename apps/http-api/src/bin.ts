#!/usr/bin/env node
import { launch } from '@longshell/mcp-server/launch';

void launch('longshell-http', () => import('./main.ts'));
